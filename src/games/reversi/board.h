// Reversi's settings, and the geometry of its board.
#pragma once

#include "core/position.h"

namespace cornerstone::reversi {

struct Settings {
  bool parallel_start = false;
  Side first = Side::black;
  bool tie_goes_to_second = false;
};

constexpr Bitboard kEdges = kFileA | kFileH | kRank1 | kRank8;
constexpr Bitboard kCorners = (kFileA | kFileH) & (kRank1 | kRank8);

constexpr int kDisc = 100;                    // scores are in hundredths of a disc
constexpr int kHighestEstimate = 63 * kDisc;  // only a finished game scores more

// The lead of `own` in a finished game, with the empty squares counted for the winner.
constexpr int final_margin(Bitboard own, Bitboard enemy) {
  const int lead = count(own) - count(enemy);
  const int empties = count(~(own | enemy));
  return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}

}  // namespace cornerstone::reversi
