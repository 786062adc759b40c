#include "train/work_file.h"

#include <fmt/format.h>

#include <array>
#include <string_view>
#include <utility>

#include "base/bytes.h"
#include "base/checksum.h"
#include "base/error.h"
#include "base/files.h"
#include "base/outputs.h"

namespace cornerstone::train {
namespace {

constexpr std::array<char, 24> kMagic = {"Cornerstone training"};
constexpr std::uint64_t kFormatVersion = 2;
constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;

// Then come the net's name and a newline, which version 1 lacks, and the payload.
struct Header {
  std::array<char, 24> magic = kMagic;
  std::uint64_t version = kFormatVersion;
  std::uint64_t run = 0;
  double cpu_seconds = 0;
  std::uint64_t checksum = 0;  // of all that follows
};

}  // namespace

void write_work(const std::filesystem::path& path, const Work& work) {
  const std::string rest = work.net + '\n' + work.payload;
  const Header header{.run = work.run, .cpu_seconds = work.cpu_seconds, .checksum = checksum(rest)};
  write_output(path, FileKind::training_data, std::string(bytes_of(header)) + rest);
}

Work read_work(const std::filesystem::path& path) {
  constexpr std::string_view kDamaged = "is damaged; remove it, and it will be made again";
  const auto refusal = [&](std::string_view problem) {
    return Error(ErrorCode::bad_file, fmt::format("{} {}", quoted_path(path), problem));
  };
  std::string content = read_file(path, kMaxFileBytes);
  Header header;
  if (!read_bytes(header, content)) throw refusal(kDamaged);
  content.erase(0, sizeof header);
  if (header.magic != kMagic) throw refusal("is not a training file");
  if (header.version == 0 || header.version > kFormatVersion) {
    throw refusal(fmt::format("has format version {}, and this release reads up to version {}",
                              header.version, kFormatVersion));
  }
  if (header.checksum != checksum(content)) throw refusal(kDamaged);
  std::string net;
  if (header.version > 1) {
    net = content.substr(0, content.find('\n'));
    content.erase(0, net.size() + 1);
  }
  return {std::move(net), header.run, header.cpu_seconds, std::move(content)};
}

}  // namespace cornerstone::train
