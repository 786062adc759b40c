#include "protocol/standard_streams.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "base/system.h"
#include "base/windows/api.h"

// This needs windows.h before it.
#include <winternl.h>

namespace cornerstone::protocol {
namespace {

// A console gives letters outside ASCII only as UTF-16. Empty at the end, which Ctrl+Z marks.
std::string read_console(HANDLE console) {
  constexpr wchar_t kEndMark = L'\x1a';
  std::array<wchar_t, 4096> typed;
  DWORD size = 0;
  if (!ReadConsoleW(console, typed.data(), typed.size(), &size, nullptr) || size == 0) return "";
  return typed[0] == kEndMark ? "" : windows::to_utf8({typed.data(), size});
}

// Only the kernel's own interface tells this without writing to the pipe.
bool has_lost_its_reader(HANDLE pipe) {
  constexpr ULONG kClosingState = 4;
  IO_STATUS_BLOCK status{};
  FILE_PIPE_LOCAL_INFORMATION facts{};
  return NtQueryInformationFile(pipe, &status, &facts, sizeof facts, FilePipeLocalInformation) == 0 &&
         facts.NamedPipeState == kClosingState;
}

}  // namespace

std::size_t read_input(std::span<char> buffer) {
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (static const bool is_console = is_terminal(StandardStream::input); is_console) {
    static std::string unread;
    if (unread.empty()) unread = read_console(input);
    const std::size_t size = unread.copy(buffer.data(), buffer.size());
    unread.erase(0, size);
    return size;
  }
  DWORD size = 0;
  // Nothing read is the end, unless a pipe that still has its writer has passed on an empty write.
  while (ReadFile(input, buffer.data(), static_cast<DWORD>(buffer.size()), &size, nullptr)) {
    if (size > 0 || !PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr)) break;
  }
  return size;
}

void write_output_or_exit(std::string_view text) {
  if (windows::write_all(GetStdHandle(STD_OUTPUT_HANDLE), text)) return;
  const std::error_code cause = last_system_error();
  const int code = cause.value();
  if (code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED) {
    std::_Exit(EXIT_SUCCESS);
  }
  std::fprintf(stderr, "cornerstone: cannot write the output: %s\n", cause.message().c_str());
  std::_Exit(EXIT_FAILURE);
}

void exit_when_output_closes() {
  constexpr DWORD kPauseMs = 200;
  const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  if (GetFileType(output) != FILE_TYPE_PIPE) return;
  std::thread([output] {
    while (!has_lost_its_reader(output)) Sleep(kPauseMs);
    std::_Exit(EXIT_SUCCESS);
  }).detach();
}

}  // namespace cornerstone::protocol
