#include "base/files.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

thread_local Patience idle_limit;

}  // namespace

fs::path path_from_text(std::string_view text) {
  // The system would cut the name there, and so reach another file.
  if (text.find('\0') != std::string_view::npos) {
    throw Error(ErrorCode::bad_file, "the path " + in_quotes(text) + " holds a zero byte");
  }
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

Error file_error(std::string_view verb, const fs::path& path, std::string_view cause) {
  return {ErrorCode::bad_file, fmt::format("cannot {} {}: {}", verb, quoted_path(path), cause)};
}

std::string cause_of(const std::error_code& problem) {
  if (problem != std::errc::timed_out || !idle_limit) return problem.message();
  return fmt::format("its other end has been idle for {} seconds", idle_limit->count() / 1000);
}

IdleLimit::IdleLimit(std::chrono::seconds limit) : outer_(std::exchange(idle_limit, limit)) {}

IdleLimit::~IdleLimit() { idle_limit = outer_; }

Patience IdleLimit::in_force() { return idle_limit; }

}  // namespace cornerstone
