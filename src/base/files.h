// Whole files. A failure is a bad-file Error that names the path and the cause.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/system.h"

namespace cornerstone {

// Paths are UTF-8 in commands and messages, on every platform. A zero byte is refused.
std::filesystem::path path_from_text(std::string_view text);
std::string text_of(const std::filesystem::path& path);
// For a message. Unlike `in_quotes`, it never cuts the path short.
std::string quoted_path(const std::filesystem::path& path);

// "cannot VERB 'PATH': CAUSE"
Error file_error(std::string_view verb, const std::filesystem::path& path, std::string_view cause);
std::string cause_of(const std::error_code& problem);

// While one lives, this thread gives up on a pipe or a device that stays idle for so long.
class IdleLimit {
 public:
  explicit IdleLimit(std::chrono::seconds limit);
  ~IdleLimit();
  IdleLimit(const IdleLimit&) = delete;
  IdleLimit& operator=(const IdleLimit&) = delete;

  static Patience in_force();

 private:
  Patience outer_;
};

// Reading: files_reading.cpp.

// Opens in binary mode, for a reader that seeks. It does not heed an IdleLimit.
std::ifstream open_for_reading(const std::filesystem::path& path);

// Not an Error, which a parser would take for a fault in the text. Its message is only the cause.
class ReadFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// For one pass over a file or a pipe. Reading from it may throw a ReadFailure.
std::unique_ptr<std::istream> open_stream(const std::filesystem::path& path);

// Throws a too-long Error past `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);
// No more than the first `size` bytes.
std::string read_start(const std::filesystem::path& path, std::size_t size);

// Writing: files_writing.cpp. A file that the user names is written through base/outputs.h.

// With its parents, unless it is there. Throws unless files can be made in it.
void make_folder(const std::filesystem::path& path);

// After a kill, a power cut or a full disk, the file holds either all of its old content or all of the new.
// Symbolic links are followed. A pipe, a device and the program's own output are written to, not replaced.
void write_file_atomically(const std::filesystem::path& path, std::string_view content);

// Throws if that is sure to fail, as for a write-protected file. For use before long work.
void require_writable(const std::filesystem::path& path);

// Whether that would replace a file that holds something.
bool would_replace(const std::filesystem::path& path);

// The descriptor to which that would add, if the process was started with the file open.
std::optional<int> descriptor_behind(const std::filesystem::path& path);

// For reading a file and then replacing it. Others who do so through this function wait meanwhile.
void with_file_locked(const std::filesystem::path& path, const std::function<void()>& update);

// Copies a file to the first free NAME.backup-N, and returns that.
std::filesystem::path back_up(const std::filesystem::path& path);

}  // namespace cornerstone
