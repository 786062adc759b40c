// What `play` asks of the operating system: the terminal and the user's environment.
#pragma once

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
};

// The program's standard input and output.
Console standard_console();

// By LC_ALL, LC_MESSAGES and LANG, in that order, or else the system's. English for a language that we lack.
coach::Language locale_language();

// Empty if the environment names neither XDG_STATE_HOME nor a home.
std::optional<std::filesystem::path> state_folder();

}  // namespace cornerstone::play
