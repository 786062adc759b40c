// The part of base/system.h that is about the standard streams.
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

#include "base/system.h"
#include "base/windows/api.h"

namespace cornerstone {
namespace {

HANDLE handle_of(StandardStream stream) {
  return GetStdHandle(stream == StandardStream::input    ? STD_INPUT_HANDLE
                      : stream == StandardStream::output ? STD_OUTPUT_HANDLE
                                                         : STD_ERROR_HANDLE);
}

std::optional<DWORD> console_mode(StandardStream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) ? std::optional(mode) : std::nullopt;
}

// The console outlives this program, so it gets its settings back at the end, and on Ctrl+C.
void borrow_console(StandardStream stream) {
  static const HANDLE console = handle_of(stream);
  static const DWORD mode = *console_mode(stream);
  static const UINT code_page = GetConsoleOutputCP();
  static constexpr auto restore = [] {
    SetConsoleMode(console, mode);
    SetConsoleOutputCP(code_page);
  };
  SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler([](DWORD) -> BOOL { return restore(), FALSE; }, TRUE);
  std::atexit([] { std::fflush(stdout), restore(); });
}

}  // namespace

void prepare_standard_streams() {
  // On a console, text mode is what lets Ctrl+Z end the input.
  if (!is_terminal(StandardStream::input)) _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  // Left alone, the C library would write to a console byte by byte, and hold back errors from a pipe.
  std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
  if (!is_terminal(StandardStream::errors)) std::setvbuf(stderr, nullptr, _IONBF, 0);
  for (const StandardStream stream : {StandardStream::output, StandardStream::errors}) {
    if (is_terminal(stream)) return borrow_console(stream);
  }
}

bool is_terminal(StandardStream stream) { return console_mode(stream).has_value(); }

bool takes_escape_sequences(StandardStream stream) {
  return (console_mode(stream).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0 &&
         environment_variable("TERM") != "dumb";
}

std::optional<WindowSize> window_size() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(StandardStream::output), &screen)) return std::nullopt;
  const SMALL_RECT& window = screen.srWindow;
  return WindowSize{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

}  // namespace cornerstone
