// What a player would notice about an Ugolki move and the play that follows it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/reasons.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {

// A move that a side could make if it were its turn, and the squares that it would gain.
struct Chain {
  Move move = Move::pass();
  int gain = 0;
};

// The one that gains most. A pass if none gains anything.
Chain longest_chain(const Position& position, Side side);
// Whether the side could make the move if it were its turn, and no rule barred it.
bool is_open(const Position& position, Side side, Move move);
// The squares that such a move passes over, in order.
std::vector<Square> jumped_squares(const Rules& rules, const Position& position, Move move);

// Where the man who stands on this square after the moves stood before them.
Square origin_of(Square man, std::span<const Move> moves);
// The moves that the side's man needs to leave home, if the enemy stands still. `kWalledIn` stands for never.
int way_out(const Position& position, const Layout& layout, Side side, Square man);

// The mover's last man, if he is outside the target and well behind the army's mean.
std::optional<Square> straggler_in(const Position& position, const Layout& layout);

// The moves in which the side that has just moved can fill its target, if the armies have passed each other
// and the race solver can tell.
std::optional<int> moves_left_in_race(const Position& after, const Layout& layout);

}  // namespace cornerstone::ugolki
