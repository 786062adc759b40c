// The part of base/system.h that is about this process and its terminal.
#include "base/system.h"

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <utility>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace cornerstone {

namespace {

const char* started_as = "";

}  // namespace

std::vector<std::string> program_arguments(int argc, char** argv) {
  if (argc > 0) started_as = argv[0];
  return {argv + std::min(argc, 1), argv + argc};
}

std::filesystem::path own_program() {
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : started_as;
#else
  std::error_code problem;
  const std::filesystem::path path = std::filesystem::read_symlink("/proc/self/exe", problem);
  return problem ? started_as : path;
#endif
}

bool may_execute(const std::filesystem::path& file) { return access(file.c_str(), X_OK) == 0; }

std::int64_t process_id() { return getpid(); }

double process_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void ignore_broken_pipes_on_this_thread() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE) && !defined(__EMSCRIPTEN__)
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

}  // namespace cornerstone
