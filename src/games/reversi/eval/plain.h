// The hand-written evaluation of levels 1 to 3. Scores are for `own`, and 100 is about one disc.
#pragma once

#include "games/reversi/discs.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// Corners, and the edge discs that hang on to them.
inline Bitboard anchored_discs(Bitboard discs) {
  Bitboard anchored = discs & kCorners;
  for (int step = 0; step < 6; ++step) anchored |= beside(anchored) & discs & kEdges;
  return anchored;
}

inline int worth_of_squares(Bitboard discs, Bitboard empty) {
  const Bitboard beside_open_corner = beside(empty & kCorners);
  const Bitboard diagonal_to_open_corner = around(empty & kCorners) & ~kEdges;
  const int per_disc = count(empty) < 16 ? 8 * (16 - count(empty)) : 0;
  return 700 * count(discs & kCorners) + 100 * count(anchored_discs(discs)) + 40 * count(discs & kEdges) -
         450 * count(discs & diagonal_to_open_corner) - 170 * count(discs & beside_open_corner) -
         25 * count(discs & around(empty)) + per_disc * count(discs);
}

// What a glance at the board shows: who holds which squares.
inline int lead_in_squares(Bitboard own, Bitboard enemy) {
  return worth_of_squares(own, ~(own | enemy)) - worth_of_squares(enemy, ~(own | enemy));
}

inline int lead_in_mobility(Bitboard own, Bitboard enemy) {
  return 70 * (count(playable_squares(own, enemy)) - count(playable_squares(enemy, own)));
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
