// Perft for each first move, in portions so that it can be stopped.
#pragma once

#include <cstdint>
#include <functional>

#include "core/game.h"
#include "search/budget.h"

namespace cornerstone {

using OnMoveCounted = std::function<void(Move, std::uint64_t lines)>;

// Returns the total. Throws a stopped Error, but never at a depth that takes only milliseconds.
std::uint64_t perft_by_move(const Game& game, int depth, const Control& control,
                            const OnMoveCounted& on_move);

}  // namespace cornerstone
