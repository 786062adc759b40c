// Plain structs as they lie in memory, for the binary files.
#pragma once

#include <string_view>
#include <type_traits>

namespace cornerstone {

template <class Struct>
std::string_view bytes_of(const Struct& value) {
  static_assert(std::is_trivially_copyable_v<Struct>);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

// Fills it from the start of `bytes`, and returns whether there were enough.
template <class Struct>
bool read_bytes(Struct& value, std::string_view bytes) {
  static_assert(std::is_trivially_copyable_v<Struct>);
  return bytes.copy(reinterpret_cast<char*>(&value), sizeof value) == sizeof value;
}

}  // namespace cornerstone
