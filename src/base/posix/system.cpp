#include "base/system.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <utility>

namespace cornerstone {
namespace {

std::error_code error_unless(bool succeeded) { return succeeded ? std::error_code() : last_system_error(); }

}  // namespace

std::vector<std::string> program_arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::filesystem::path own_program() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

bool may_execute(const std::filesystem::path& file) { return access(file.c_str(), X_OK) == 0; }

std::int64_t process_id() { return getpid(); }

double process_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string default_locale() { return "C"; }

void prepare_standard_streams() {}

bool is_terminal(StandardStream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool takes_escape_sequences(StandardStream stream) {
  return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

std::optional<WindowSize> window_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return WindowSize{size.ws_col, size.ws_row};
}

std::error_code last_system_error() { return {errno, std::generic_category()}; }

std::error_code OutputFile::open_empty(const std::filesystem::path& path) {
  handle_ = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  return error_unless(handle_ >= 0);
}

std::error_code OutputFile::open_locked_at_end(const std::filesystem::path& path) {
  handle_ = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  // Some cluster file systems have no locks at all, which is no reason to refuse them.
  return error_unless(handle_ >= 0 &&
                      (flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK));
}

std::error_code OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(static_cast<int>(handle_), bytes.data(), bytes.size());
    if (size < 0 && errno != EINTR) return last_system_error();
    if (size > 0) bytes.remove_prefix(static_cast<std::size_t>(size));
  }
  return {};
}

std::error_code OutputFile::truncate(std::uint64_t size) {
  return error_unless(ftruncate(static_cast<int>(handle_), static_cast<off_t>(size)) == 0);
}

std::error_code OutputFile::flush_to_disk() { return error_unless(fsync(static_cast<int>(handle_)) == 0); }

std::error_code OutputFile::close() {
  return error_unless(handle_ < 0 || ::close(static_cast<int>(std::exchange(handle_, -1))) == 0);
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code problem;
  std::filesystem::rename(from, to, problem);
  return problem;
}

}  // namespace cornerstone
