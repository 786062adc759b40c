// What the games share of playing moves as records write them.
#pragma once

#include <string>
#include <string_view>

#include "core/game.h"
#include "records/fault.h"

namespace cornerstone::records {

inline bool has_room(const Game& game) { return game.position().ply < kMaxPly; }

// These play nothing if the move is illegal. A pass after the end of the game is dropped.
bool try_pass(Game& game);
bool try_text(Game& game, std::string_view move);

// Why the first move of `rest` cannot be played.
Fault refusal_of(const Game& game, std::string_view rest, std::size_t line);
// The reason to give when the rules have none.
std::string no_move_fits(std::string_view move);

// The number of the next move, as players count: passes are left out.
std::size_t next_move_number(const Game& game);

}  // namespace cornerstone::records
