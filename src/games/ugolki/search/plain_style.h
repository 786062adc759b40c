#pragma once

#include "search/game_search.h"

namespace cornerstone::ugolki {

PlainStyle plain_style();

// If the mover cannot waste more than so many moves, narrows them to those that clear its home soonest.
// Returns whether it did.
bool leave_home_in_time(const Rules& rules, const Position& position, int spare_moves,
                        std::vector<Move>& moves);

}  // namespace cornerstone::ugolki
