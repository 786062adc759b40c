#include "eval/weights.h"

#include <fmt/format.h>

#include <bit>
#include <cstdlib>
#include <vector>

#include "base/checksum.h"
#include "base/error.h"
#include "base/files.h"
#include "eval/embedded.h"
#include "eval/reversi/net.h"
#include "eval/ugolki/net.h"

namespace cornerstone {
namespace {

static_assert(std::endian::native == std::endian::little, "weights are used where they lie, little-endian");

static_assert(Weights::kFormatVersion == 1 && sizeof(ugolki::Net) == 668'416 &&
                  sizeof(reversi::Net) == 4'882'176,
              "a net of another shape needs a new format version, and a reader for the old one");

constexpr std::array<char, 16> kMagic = {"Cornerstone net"};
constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;

struct Header {
  std::array<char, 16> magic = kMagic;
  std::uint32_t version = Weights::kFormatVersion;
  NetKind kind{};
  std::uint64_t payload_size = 0;
  std::uint64_t checksum = 0;  // of the kind and the payload
  std::array<char, 24> zeros{};
};
static_assert(sizeof(Header) == 64);

struct alignas(64) AlignedBlock {
  std::array<char, 64> bytes;
};

std::uint64_t checksum_of(NetKind kind, std::string_view payload) {
  return checksum(payload) + static_cast<std::uint64_t>(kind);
}

[[noreturn]] void refuse(const std::string& problem) { throw Error(ErrorCode::bad_file, problem); }

// Larger ones would overflow, and differently at each CPU level. Training never writes them.
void check_hidden_weights(const reversi::Net& net) {
  for (const reversi::Head& head : net.heads) {
    for (const char byte : bytes_of(head.weights)) {
      const int size = std::abs(std::bit_cast<std::int8_t>(byte));
      if (size > reversi::kMostHiddenWeight) {
        refuse(fmt::format("it has a hidden weight of size {}, over the limit of {}", size,
                           reversi::kMostHiddenWeight));
      }
    }
  }
}

}  // namespace

Weights Weights::embedded(NetKind kind) {
  return {kind, embedded_file(kind).substr(sizeof(Header)), nullptr};
}

Weights Weights::from_payload(NetKind kind, std::string_view payload) {
  const auto blocks = std::make_shared<std::vector<AlignedBlock>>(payload.size() / sizeof(AlignedBlock) + 1);
  char* const start = reinterpret_cast<char*>(blocks->data());
  payload.copy(start, payload.size());
  return {kind, {start, payload.size()}, blocks};
}

Weights Weights::parse(std::string_view file_content) {
  Header header;
  if (!read_bytes(header, file_content) || !file_content.starts_with(kMagic.data())) {
    refuse("it is not a Cornerstone weights file");
  }
  const std::string_view payload = file_content.substr(sizeof header);
  if (header.version != kFormatVersion) {
    refuse(fmt::format("it has format version {}, and this release reads version {}", header.version,
                       kFormatVersion));
  }
  if (payload.size() != header.payload_size) {
    refuse(fmt::format("it is damaged: it has {} bytes of weights, not {}", payload.size(),
                       header.payload_size));
  }
  if (header.checksum != checksum_of(header.kind, payload) || header.magic != kMagic ||
      header.zeros != Header{}.zeros) {
    refuse("it is damaged: its checksum does not match");
  }
  const std::size_t expected = header.kind == NetKind::reversi ? sizeof(reversi::Net) : sizeof(ugolki::Net);
  if (static_cast<std::uint32_t>(header.kind) >= kNetKinds || payload.size() != expected) {
    refuse("it holds a net of a shape that this release does not know");
  }
  Weights weights = from_payload(header.kind, payload);
  if (header.kind == NetKind::reversi) check_hidden_weights(weights.as<reversi::Net>());
  return weights;
}

Weights Weights::load(const std::filesystem::path& path) {
  const std::string content = read_file(path, kMaxFileBytes);
  try {
    return parse(content);
  } catch (const Error& error) {
    refuse(fmt::format("cannot use {}: {}", quoted_path(path), error.what()));
  }
}

std::string Weights::file_content() const {
  const Header header{
      .kind = kind_, .payload_size = payload_.size(), .checksum = checksum_of(kind_, payload_)};
  return std::string(bytes_of(header)).append(payload_);
}

}  // namespace cornerstone
