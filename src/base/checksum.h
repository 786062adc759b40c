#pragma once

#include <cstdint>
#include <string_view>

namespace cornerstone {

// 64-bit FNV-1a. It catches damage, not tampering. It may go on from the hash of earlier bytes.
constexpr std::uint64_t checksum(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace cornerstone
