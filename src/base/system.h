// Small services of the operating system, implemented in posix/ and in windows/. All text is UTF-8.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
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

// Without the program's name.
std::vector<std::string> program_arguments(int argc, char** argv);
// Empty if the system does not tell.
std::filesystem::path own_program();
bool may_execute(const std::filesystem::path& file);
std::int64_t process_id();
double process_cpu_seconds();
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

// Unbuffered, and not inherited by other programs.
class OutputFile {
 public:
  OutputFile() = default;
  ~OutputFile() { close(); }
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  std::error_code open_empty(const std::filesystem::path& path);
  // Fails with `operation_would_block` while another process has the file open in this way.
  std::error_code open_locked_at_end(const std::filesystem::path& path);

  std::error_code write(std::string_view bytes);
  std::error_code truncate(std::uint64_t size);
  std::error_code flush_to_disk();
  std::error_code close();

 private:
  std::intptr_t handle_ = -1;
};

// Replaces `to` in one step.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace cornerstone
