#include "cli/play/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/files.h"
#include "base/text.h"

namespace cornerstone::cli::play {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string locale_for(const char* category) {
  for (const char* name : {"LC_ALL", category, "LANG"}) {
    if (!variable(name).empty()) return to_lower(variable(name));
  }
  return "";
}

}  // namespace

Terminal current_terminal() {
  Terminal terminal;
  terminal.is_watched = isatty(STDOUT_FILENO) != 0;
  terminal.echoes = terminal.is_watched && isatty(STDIN_FILENO) != 0;
  terminal.has_colour = terminal.is_watched && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  terminal.has_unicode = locale_for("LC_CTYPE").find("utf") != std::string::npos;
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    terminal.columns = size.ws_col;
    terminal.rows = size.ws_row;
  }
  return terminal;
}

coach::Language locale_language() {
  const std::string locale = locale_for("LC_MESSAGES");
  for (const coach::Language language : coach::kLanguages) {
    if (locale.substr(0, locale.find_first_of("_-.@")) == name_of(language)) return language;
  }
  return coach::Language::en;
}

std::optional<std::filesystem::path> state_folder() {
  if (const auto state = variable("XDG_STATE_HOME"); !state.empty())
    return path_from_text(state) / "cornerstone";
  if (const auto home = variable("HOME"); !home.empty())
    return path_from_text(home) / ".local/state/cornerstone";
  return std::nullopt;
}

std::optional<std::string> read_typed_line() {
  std::string line;
  for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
    if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= kMaxTypedBytes) line += static_cast<char>(c);
  }
  return line;
}

}  // namespace cornerstone::cli::play
