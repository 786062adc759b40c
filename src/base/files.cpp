#include "base/files.h"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

#include "base/error.h"
#include "base/system.h"
#include "base/text.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

std::error_code last_stream_error() { return {errno, std::generic_category()}; }

Error file_error(std::string_view verb, const fs::path& path, const std::error_code& cause) {
  return {ErrorCode::bad_file, fmt::format("cannot {} {}: {}", verb, quoted_path(path), cause.message())};
}

std::error_code write_through(const fs::path& path, std::string_view content, bool to_disk) {
  OutputFile file;
  std::error_code problem = file.open_empty(path);
  if (!problem) problem = file.write(content);
  if (!problem && to_disk) problem = file.flush_to_disk();
  return problem ? problem : file.close();
}

std::error_code replace(const fs::path& path, const fs::file_status& old, std::string_view content) {
  static std::atomic<unsigned> drafts;
  fs::path draft = path;
  draft += fmt::format(".{}-{}.tmp", process_id(), drafts++);
  std::error_code problem = write_through(draft, content, true);
  std::error_code ignored;
  if (!problem && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!problem) problem = rename_over(draft, path);
  if (problem) fs::remove(draft, ignored);
  return problem;
}

}  // namespace

fs::path path_from_text(std::string_view text) {
  try {
    return std::u8string(text.begin(), text.end());
  } catch (const fs::filesystem_error&) {  // only where paths are UTF-16
    throw Error(ErrorCode::bad_file, "the path " + in_quotes(text) + " is not UTF-8");
  }
}

std::string text_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string quoted_path(const fs::path& path) { return '\'' + printable(text_of(path)) + '\''; }

void make_folder(const fs::path& path) {
  std::error_code problem;
  fs::create_directories(path, problem);
  if (problem)
    throw Error(ErrorCode::bad_file, quoted_path(path) + " cannot be made a folder: " + problem.message());
}

std::ifstream open_for_reading(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    throw file_error("read", path, std::make_error_code(std::errc::is_a_directory));
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) throw file_error("read", path, last_stream_error());
  return file;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::ifstream file = open_for_reading(path);
  std::string content;
  std::array<char, 1 << 16> block;
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    content.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (content.size() > max_bytes) {
      throw Error(ErrorCode::too_long,
                  fmt::format("{} is over the limit of {} bytes", quoted_path(path), max_bytes));
    }
  }
  if (file.bad()) throw file_error("read", path, last_stream_error());
  return content;
}

void write_file_atomically(const fs::path& path, std::string_view content) {
  std::error_code problem;
  const fs::file_status old = fs::status(path, problem);
  if (!fs::exists(old)) {
    problem = replace(path, old, content);
  } else if (!fs::is_regular_file(old)) {
    problem = write_through(path, content, false);  // a rename would destroy a device or a named pipe
  } else if (const fs::path behind_links = fs::canonical(path, problem); !problem) {
    problem = replace(behind_links, old, content);
  }
  if (problem) throw file_error("write", path, problem);
}

}  // namespace cornerstone
