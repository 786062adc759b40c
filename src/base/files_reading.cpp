#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/files.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kReadBlock = 1 << 16;

void refuse_folder(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return;
  throw file_error("read", path, cause_of(std::make_error_code(std::errc::is_a_directory)));
}

class FileBuffer final : public std::streambuf {
 public:
  explicit FileBuffer(const fs::path& path) {
    refuse_folder(path);
    if (const std::error_code problem = file_.open(path, IdleLimit::in_force())) {
      throw file_error("read", path, cause_of(problem));
    }
  }

 private:
  int_type underflow() override {
    std::size_t size = 0;
    if (const std::error_code problem = file_.read(block_, size)) throw ReadFailure(cause_of(problem));
    setg(block_.data(), block_.data(), block_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  InputFile file_;
  std::array<char, kReadBlock> block_;
};

class FileStream final : public std::istream {
 public:
  explicit FileStream(const fs::path& path) : std::istream(nullptr), buffer_(path) {
    rdbuf(&buffer_);
    exceptions(badbit);  // or the stream would swallow the cause
  }

 private:
  FileBuffer buffer_;
};

}  // namespace

std::ifstream open_for_reading(const fs::path& path) {
  refuse_folder(path);
  std::ifstream file(path, std::ios::binary);
  if (!file) throw file_error("read", path, std::generic_category().message(errno));
  return file;
}

std::unique_ptr<std::istream> open_stream(const fs::path& path) { return std::make_unique<FileStream>(path); }

std::string read_start(const fs::path& path, std::size_t size) {
  const std::unique_ptr<std::istream> file = open_stream(path);
  std::string content;
  std::array<char, kReadBlock> block;
  try {
    while (file->good() && content.size() < size) {
      file->read(block.data(), static_cast<std::streamsize>(std::min(block.size(), size - content.size())));
      content.append(block.data(), static_cast<std::size_t>(file->gcount()));
    }
  } catch (const ReadFailure& failure) {
    throw file_error("read", path, failure.what());
  }
  return content;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  // One byte more shows that the file is too long.
  std::string content = read_start(path, std::max(max_bytes, max_bytes + 1));
  if (content.size() <= max_bytes) return content;
  throw Error(ErrorCode::too_long,
              fmt::format("{} is over the limit of {} bytes", quoted_path(path), max_bytes));
}

}  // namespace cornerstone
