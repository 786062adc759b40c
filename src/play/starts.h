// The positions that a game may start from, other than the usual one.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/random.h"
#include "coach/language.h"
#include "core/game.h"

namespace cornerstone::play {

struct Start {
  // "random", "usual", an opening's name, a file's name, or a record itself, such as a list of moves or a
  // position.
  std::string source;
  std::optional<std::size_t> number = 1;  // of the game in a file; any if empty
  std::optional<std::size_t> plies;       // to keep; all if empty
};

// What a player types after `from`. A file's name may be followed by a game's number or "random", and that by
// the plies.
Start start_in(Words words);

// The start as a later run can draw it again. Empty unless it is drawn by chance.
std::optional<Start> repeatable(const Start& start);

// Whether it has gone only a few moves from the usual start, and leaves both sides their chances.
bool is_fair_opening(const Game& game);

// A file's name as a player types it, with no shell to expand "~/" or drop quotes.
std::filesystem::path typed_path(std::string_view text);

// A seed of zero gives other numbers in each run.
Random random_for(int seed);

// `rules` hold unless the source has its own. Throws an Error whose message is a whole sentence.
Game game_at(const Start& start, const RulesPtr& rules, Random& random, coach::Language language);

}  // namespace cornerstone::play
