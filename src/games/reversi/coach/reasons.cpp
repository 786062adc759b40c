#include "games/reversi/coach/reasons.h"

#include <algorithm>

#include "coach/phrases.h"
#include "coach/reasons.h"
#include "games/reversi/board.h"
#include "games/reversi/discs.h"

namespace cornerstone::reversi {
namespace {

constexpr int kLowMobility = 5;

Bitboard moves_in(const Position& position) { return playable_squares(position.mover, position.waiting); }

Bitboard flips_in(const Position& position, Square square) {
  return flips_of(position.mover, position.waiting, square);
}

// No reply takes a corner, though after some other move one would.
bool avoids_giving_corner(const Game& game, const Position& after) {
  if ((moves_in(after) & kCorners) != 0) return false;
  for (const Square other : SquaresOf(moves_in(game.position()))) {
    if ((moves_in(game.rules().after(game.position(), Move::at(other))) & kCorners) != 0) return true;
  }
  return false;
}

// The disc is on an edge but not in a corner, and no reply flips it.
bool holds_edge(const Position& after, Square disc) {
  if (!has(kEdges & ~kCorners, disc)) return false;
  for (const Square reply : SquaresOf(moves_in(after))) {
    if (has(flips_in(after, reply), disc)) return false;
  }
  return true;
}

// The opponent is left few moves, and fewer than if it were their turn now.
bool cuts_mobility(const Position& before, const Position& after) {
  const int mobility = count(moves_in(after));
  const int mobility_before = count(playable_squares(before.waiting, before.mover));
  return mobility > 0 && mobility <= kLowMobility && mobility < mobility_before;
}

// At most half the board is full, and the move flips 1 or 2 discs where another flips at least 2 more.
bool stays_quiet(const Position& before, Square square) {
  int most_flips = 0;
  for (const Square other : SquaresOf(moves_in(before))) {
    most_flips = std::max(most_flips, count(flips_in(before, other)));
  }
  const int flips = count(flips_in(before, square));
  return count(before.occupied()) <= kSquares / 2 && flips <= 2 && most_flips >= flips + 2;
}

}  // namespace

std::vector<coach::Phrase> reasons_for_move(const Game& game, Move move) {
  using namespace coach::phrases;
  const Position& before = game.position();
  const Position after = game.rules().after(before, move);
  return coach::those_that_hold({
      {kTakesCorner, has(kCorners, move.to)},
      {kForcesPass, moves_in(after) == 0},
      {kAvoidsGivingCorner, avoids_giving_corner(game, after)},
      {kHoldsEdge, holds_edge(after, move.to)},
      {kCutsMoves, cuts_mobility(before, after)},
      {kStaysQuiet, stays_quiet(before, move.to)},
  });
}

}  // namespace cornerstone::reversi
