// Small services of the operating system, implemented in posix/ and in windows/. All text is UTF-8.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace cornerstone {

#if defined(_WIN32)
constexpr bool kIsWindows = true;
#else
constexpr bool kIsWindows = false;
#endif

// The WebAssembly build has the protocol, but none of the subcommands.
#if defined(__EMSCRIPTEN__)
constexpr bool kIsWeb = true;
#else
constexpr bool kIsWeb = false;
#endif

// Without the program's name.
std::vector<std::string> program_arguments(int argc, char** argv);
// If the system does not tell, the name that the program was started by, which may have to be found on PATH.
std::filesystem::path own_program();
bool may_execute(const std::filesystem::path& file);
bool may_read(const std::filesystem::path& file);
bool may_write(const std::filesystem::path& file);
std::int64_t process_id();
double process_cpu_seconds();
// Writing to a pipe that nobody reads then fails, and does not end the process.
void ignore_broken_pipes_on_this_thread();
// Only a hint.
void prefer_huge_pages(void* start, std::size_t bytes);

// Empty if it is not set.
std::string environment_variable(const char* name);
// What holds when no variable names a locale, such as "ru-RU.UTF-8".
std::string default_locale();

// Makes files and pipes carry bytes unchanged, and a terminal take UTF-8 and escape sequences.
void prepare_standard_streams();

enum class StandardStream { input, output, errors };

bool is_terminal(StandardStream stream);
bool takes_escape_sequences(StandardStream stream);

struct WindowSize {
  int columns;
  int rows;
};

// Of the terminal on standard output.
std::optional<WindowSize> window_size();

// Why the system call that has just been made failed.
std::error_code last_system_error();

// The same for all the names of one file.
struct FileId {
  std::uint64_t device;
  std::uint64_t number;

  bool operator==(const FileId&) const = default;
};

// Empty for anything but a regular file.
std::optional<FileId> regular_file_id(const std::filesystem::path& path);
std::optional<FileId> regular_file_id(StandardStream stream);

// The regular file that this descriptor writes to, if it held something when it was opened, as with `>>`.
// Otherwise empty.
std::filesystem::path older_file_behind(int descriptor);

// How long a pipe or a device may stay idle before a call fails with `timed_out`. If empty, for ever.
using Patience = std::optional<std::chrono::milliseconds>;

// Both kinds of file are unbuffered, and not inherited by other programs.
class InputFile {
 public:
  InputFile() = default;
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  std::error_code open(const std::filesystem::path& path, Patience patience);
  // `size` becomes 0 only at the end.
  std::error_code read(std::span<char> buffer, std::size_t& size);

 private:
  std::intptr_t handle_ = -1;
  Patience patience_;
};

class OutputFile {
 public:
  OutputFile() = default;
  ~OutputFile() { close(); }
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  std::error_code open_empty(const std::filesystem::path& path, Patience patience = {});
  // Fails with `file_exists` if the name is taken. The file may be renamed while it is open, and until it is
  // closed `remove_if_abandoned` spares it.
  std::error_code open_new(const std::filesystem::path& path);
  // Writes where this descriptor of the process does.
  std::error_code open_copy_of(int descriptor);
  // Fails with `operation_would_block` while another process has the file open in this way.
  std::error_code open_locked_at_end(const std::filesystem::path& path);

  std::error_code write(std::string_view bytes);
  std::error_code flush_to_disk();
  std::error_code close();

 private:
  std::intptr_t handle_ = -1;
  Patience patience_;
};

// Held by one thread of one process at a time, and given up however the process ends. Its file is there only
// meanwhile.
class LockFile {
 public:
  LockFile() = default;
  ~LockFile();
  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;

  // Waits for its turn.
  std::error_code take(const std::filesystem::path& path);

 private:
  std::intptr_t handle_ = -1;
  std::filesystem::path path_;
};

void remove_if_abandoned(const std::filesystem::path& file);

// Replaces `to` in one step.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace cornerstone
