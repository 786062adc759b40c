#include "core/weights.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <vector>

#include "base/checksum.h"
#include "base/error.h"
#include "base/files.h"
#include "core/game_module.h"

namespace cornerstone {
namespace {

static_assert(std::endian::native == std::endian::little, "weights are used where they lie, little-endian");

constexpr std::array<char, 16> kMagic = {"Cornerstone net"};
constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;

struct Header {
  std::array<char, 16> magic = kMagic;
  std::uint32_t version = 0;
  std::uint32_t net_id = 0;
  std::uint64_t payload_size = 0;
  std::uint64_t checksum = 0;  // of the id and the payload
  std::array<char, 24> zeros{};
};
static_assert(sizeof(Header) == 64);

struct alignas(64) AlignedBlock {
  std::array<char, 64> bytes;
};

std::uint64_t checksum_of(std::uint32_t net_id, std::string_view payload) {
  return checksum(payload) + net_id;
}

[[noreturn]] void refuse(const std::string& problem) { throw Error(ErrorCode::bad_file, problem); }

NetKind net_with_id(std::uint32_t id) {
  for (const GameKind game : all_games()) {
    for (const NetKind net : game->nets) {
      if (net->id == id) return net;
    }
  }
  return nullptr;
}

}  // namespace

void Weights::check_file(std::string_view file_content) {
  Header header;
  if (!read_bytes(header, file_content) || !file_content.starts_with(kMagic.data())) {
    refuse("it is not a Cornerstone weights file");
  }
  const std::string_view payload = file_content.substr(sizeof header);
  const NetKind kind = net_with_id(header.net_id);
  if (kind != nullptr && (header.version == 0 || header.version > kind->version)) {
    refuse(fmt::format("it has format version {}, and this release reads that net up to version {}",
                       header.version, kind->version));
  }
  if (payload.size() != header.payload_size) {
    refuse(fmt::format("it is damaged: it has {} bytes of weights, not {}", payload.size(),
                       header.payload_size));
  }
  if (header.checksum != checksum_of(header.net_id, payload) || header.magic != kMagic ||
      header.zeros != Header{}.zeros) {
    refuse("it is damaged: its checksum does not match");
  }
}

Weights Weights::embedded(NetKind kind) {
  if constexpr (kIsWeb) {
    // It was fetched and checked, and may be packed. The threads take turns, so they need no lock.
    static std::map<NetKind, Weights> parsed;
    const std::string_view content = kind->embedded_file();
    if (!parsed.contains(kind)) parsed.emplace(kind, parse_in_place(content));
    if (parsed.at(kind).kind() != kind) refuse(fmt::format("the file for {} holds another net", kind->name));
    return parsed.at(kind);
  }
  return {kind, kind->embedded_file().substr(sizeof(Header)), nullptr};
}

Weights Weights::from_payload(NetKind kind, std::string_view payload) {
  const auto blocks = std::make_shared<std::vector<AlignedBlock>>(payload.size() / sizeof(AlignedBlock) + 1);
  char* const start = reinterpret_cast<char*>(blocks->data());
  payload.copy(start, payload.size());
  return {kind, {start, payload.size()}, blocks};
}

Weights Weights::parse(std::string_view file_content) {
  check_file(file_content);
  const Weights aligned = from_payload(nullptr, file_content);
  Weights weights = parse_in_place(aligned.payload_);
  if (!weights.owner_) weights.owner_ = aligned.owner_;
  return weights;
}

Weights Weights::parse_in_place(std::string_view file_content) {
  Header header;
  read_bytes(header, file_content);
  const std::string_view payload = file_content.substr(sizeof header);
  const NetKind kind = net_with_id(header.net_id);
  std::optional<Weights> weights;
  if (kind != nullptr && header.version != kind->version) {
    weights = kind->upgrade(header.version, payload);
  } else if (kind != nullptr && payload.size() == kind->bytes) {
    weights = Weights(kind, payload, nullptr);
  }
  if (!weights) refuse("it holds a net of a shape that this release does not know");
  if (kind->check != nullptr) kind->check(*weights);
  return *weights;
}

Weights Weights::load(const std::filesystem::path& path) {
  const std::string content = read_file(path, kMaxFileBytes);
  try {
    return parse(content);
  } catch (const Error& error) {
    refuse(fmt::format("cannot use {}: {}", quoted_path(path), error.what()));
  }
}

std::string Weights::file_content() const { return weights_file(kind_, kind_->version, payload_); }

std::string weights_file(NetKind kind, std::uint32_t version, std::string_view payload) {
  const Header header{.version = version,
                      .net_id = kind->id,
                      .payload_size = payload.size(),
                      .checksum = checksum_of(kind->id, payload)};
  return std::string(bytes_of(header)).append(payload);
}

}  // namespace cornerstone
