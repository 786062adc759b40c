// What `play` asks of the operating system: the terminal and the user's environment.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "coach/language.h"

namespace cornerstone::cli::play {

struct Terminal {
  bool is_watched = false;  // the output is a terminal
  bool echoes = false;      // what is typed shows by itself
  bool has_colour = false;  // and takes other escape sequences too
  bool has_unicode = false;
  bool has_block_glyphs = false;  // quadrants and eighths
  int columns = 80;
  int rows = 24;
};

// Ask again for each screen, since a window can be resized.
Terminal current_terminal();

// By LC_ALL, LC_MESSAGES and LANG, in that order, or else the system's. English for a language that we lack.
coach::Language locale_language();

// Empty if the environment names neither XDG_STATE_HOME nor a home.
std::optional<std::filesystem::path> state_folder();

constexpr std::size_t kMaxTypedBytes = 1000;

// Empty at the end of the input. Of a line that is too long, one byte more than the limit is kept.
std::optional<std::string> read_typed_line();

}  // namespace cornerstone::cli::play
