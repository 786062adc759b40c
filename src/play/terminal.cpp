#include "play/terminal.h"

#include <array>
#include <iostream>
#include <streambuf>

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"
#include "protocol/standard_streams.h"

namespace cornerstone::play {
namespace {

std::string locale_for(const char* category) {
  for (const char* name : {"LC_ALL", category, "LANG"}) {
    if (const std::string locale = environment_variable(name); !locale.empty()) return to_lower(locale);
  }
  return to_lower(default_locale());
}

// Unlike std::cin, it gets UTF-8 from a Windows console, and waits on a pipe that does not block.
class KeyboardBuffer : public std::streambuf {
  int_type underflow() override {
    const std::size_t size = protocol::read_input(block_);
    setg(block_.data(), block_.data(), block_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_.front());
  }

  std::array<char, 4096> block_;
};

Terminal current_terminal() {
  Terminal terminal;
  terminal.is_watched = is_terminal(StandardStream::output);
  terminal.echoes = terminal.is_watched && is_terminal(StandardStream::input);
  terminal.has_colour =
      takes_escape_sequences(StandardStream::output) && environment_variable("NO_COLOR").empty();
  terminal.has_unicode = locale_for("LC_CTYPE").find("utf") != std::string::npos;
  // The fonts of the old Windows console lack them. Windows Terminal, which has them, sets this variable.
  terminal.has_block_glyphs =
      terminal.has_unicode && (!kIsWindows || !environment_variable("WT_SESSION").empty());
  if (const std::optional<WindowSize> size = window_size()) {
    terminal.columns = size->columns;
    terminal.rows = size->rows;
  }
  return terminal;
}

}  // namespace

Console standard_console() {
  static KeyboardBuffer buffer;
  static std::istream keyboard(&buffer);
  return {keyboard, std::cout, current_terminal};
}

coach::Language locale_language() {
  const std::string locale = locale_for("LC_MESSAGES");
  const bool is_plain = locale == "c" || locale == "posix";
  const std::string wishes = (is_plain ? "" : to_lower(environment_variable("LANGUAGE"))) + ':' + locale;
  for (const std::string_view wish : split(wishes, ':')) {
    for (const coach::Language language : coach::kLanguages) {
      if (wish.substr(0, wish.find_first_of("_-.@")) == name_of(language)) return language;
    }
  }
  return coach::Language::en;
}

std::optional<std::filesystem::path> state_folder() {
  const auto folder_in = [](const char* variable) { return path_from_text(environment_variable(variable)); };
  if (const auto state = folder_in("XDG_STATE_HOME"); state.is_absolute()) return state / "cornerstone";
  if (const auto local = folder_in("LOCALAPPDATA"); kIsWindows && local.is_absolute())
    return local / "cornerstone";
  if (const auto home = folder_in("HOME"); home.is_absolute()) return home / ".local/state/cornerstone";
  return std::nullopt;
}

}  // namespace cornerstone::play
