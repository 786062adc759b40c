// What `play` asks of the operating system: the terminal and the user's environment.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "coach/language.h"

namespace cornerstone::play {

struct Terminal {
  bool is_watched = false;  // the output is a terminal
  bool echoes = false;      // what is typed shows by itself
  bool has_colour = false;  // and takes other escape sequences too
  bool has_unicode = false;
  bool has_block_glyphs = false;  // quadrants and eighths
  int columns = 80;
  int rows = 24;
};

// Where the player types and reads.
struct Console {
  std::istream& in;
  std::ostream& out;
  // Asked again for each screen, since a window can be resized.
  std::function<Terminal()> terminal = [] { return Terminal(); };
  std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

// The program's standard input and output.
Console standard_console();

// As gettext chooses: the first in LANGUAGE that we have, unless the locale is C; or else the locale's, which
// is that of LC_ALL, LC_MESSAGES, LANG or the system. English if we have none of them.
coach::Language locale_language();

// Empty if neither XDG_STATE_HOME nor a home is an absolute path.
std::optional<std::filesystem::path> state_folder();

}  // namespace cornerstone::play
