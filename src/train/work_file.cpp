#include "train/work_file.h"

#include <fmt/format.h>

#include <array>

#include "base/bytes.h"
#include "base/checksum.h"
#include "base/error.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/text.h"

namespace cornerstone::train {
namespace {

constexpr std::array<char, 24> kMagic = {"Cornerstone training"};
constexpr std::uint64_t kFormatVersion = 1;
constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;

struct Header {
  std::array<char, 24> magic = kMagic;
  std::uint64_t version = kFormatVersion;
  std::uint64_t recipe = 0;
  double cpu_seconds = 0;
  std::uint64_t checksum = 0;
};

}  // namespace

void write_work(const std::filesystem::path& path, std::uint64_t recipe, const Work& work) {
  const Header header{.recipe = recipe, .cpu_seconds = work.cpu_seconds, .checksum = checksum(work.payload)};
  write_output(path, FileKind::training_data, std::string(bytes_of(header)) + work.payload);
}

Work read_work(const std::filesystem::path& path, std::uint64_t recipe, std::string_view other_run) {
  const auto refuse = [&](std::string_view problem) {
    throw Error(ErrorCode::bad_file, fmt::format("{} {}", quoted_path(path), problem));
  };
  std::string content = read_file(path, kMaxFileBytes);
  Header header;
  if (!read_bytes(header, content)) refuse("is damaged; remove it, and it will be made again");
  content.erase(0, sizeof header);
  if (header.magic != kMagic) refuse("is not a training file");
  if (header.version != kFormatVersion) {
    refuse(fmt::format("has format version {}, and this release reads version {}", header.version,
                       kFormatVersion));
  }
  if (header.recipe != recipe) refuse(other_run);
  if (header.checksum != checksum(content)) refuse("is damaged; remove it, and it will be made again");
  return {std::move(content), header.cpu_seconds};
}

void write_new_weights(const std::filesystem::path& path, const Weights& weights) {
  const std::string content = weights.file_content();
  if (would_replace(path) && read_file(path, kMaxFileBytes) != content) {
    throw Error(ErrorCode::bad_file,
                quoted_path(path) + " was not made by this run; move it away, or choose another --out");
  }
  write_output(path, FileKind::net, content);
}

}  // namespace cornerstone::train
