// One run of `play`, from the saved game to the goodbye.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "play/choices.h"
#include "play/starts.h"
#include "play/terminal.h"

namespace cornerstone::play {

// What the player asks for at the start. It overrides the remembered choices.
struct Flags {
  explicit Flags(coach::Language language) : choices(language) {}

  // Throws a bad-argument Error, in the language chosen so far.
  void give(const Setting& setting, std::string_view value);

  Choices choices;
  std::vector<const Setting*> given;
  bool wants_new_game = false;
  Start start;                         // its source is empty unless one was given
  std::optional<std::string> puzzles;  // a file, from `start.number` on, or empty for the player's mistakes
  std::filesystem::path drill;         // a repertoire; may be empty
  int seed = 0;                        // zero takes one from the clock
};

// Throws a bad-argument Error if a setting of one game is given with another game.
void require_one_game(const Flags& flags);

// Until `quit` or the end of the input. Games and choices are kept in `folder`, if there is one. Throws a
// bad-file Error for a start or for puzzles that cannot be read.
void run_session(const Flags& flags, const Console& console,
                 const std::optional<std::filesystem::path>& folder);

}  // namespace cornerstone::play
