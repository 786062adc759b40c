// Plays moves as records write them. Readers try lines out, so failing is cheap, and the reason is asked for
// separately.
#pragma once

#include <string_view>

#include "core/game.h"
#include "records/fault.h"

namespace cornerstone::records {

// Plays a disc, after the forced pass that was left out if there is one. If it is illegal, plays nothing.
bool try_disc(Game& game, Square square);

// Plays as much of a word as is legal, and returns the rest. Passes after the end of the game are dropped.
std::string_view play_word(Game& game, std::string_view word);

// Why the first move of `rest` cannot be played.
Fault refusal_of(const Game& game, std::string_view rest, std::size_t line);

// The number of the next move, as players count: passes are left out.
std::size_t next_move_number(const Game& game);

}  // namespace cornerstone::records
