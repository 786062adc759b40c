// The positions that a game may start from, other than the usual one.
#pragma once

#include <optional>
#include <string>

#include "base/random.h"
#include "coach/language.h"
#include "core/game.h"

namespace cornerstone::play {

struct Start {
  // "random", an opening's name, a file's name, or a record itself, such as a list of moves or a position.
  std::string source;
  std::size_t number = 1;            // of the game in a file
  std::optional<std::size_t> plies;  // to keep; all if empty
};

// What a player types after `from`. A file's name may be followed by a game's number, and that by the plies.
Start start_in(Words words);

// `rules` hold unless the source has its own. Throws an Error whose message is a whole sentence.
Game game_at(const Start& start, const RulesPtr& rules, Random& random, coach::Language language);

}  // namespace cornerstone::play
