// Makes several of a board's moves at once, one in each lane of a vector.
#pragma once

#include "games/reversi/search/board.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// A ray may wrap round the board, since its run has ended by then.
inline Batch add_rising_flips(Batch flips, Bitboard own, Bitboard enclosable, Batch ray) {
  // Subtracting one inverts the bits up to the first square that ends the run.
  const Batch inverted = (ray & ~enclosable) - 1;
  return add_if_meeting(flips, own & ~inverted, ray, inverted & ray & enclosable);
}

inline Batch add_flips_toward_rank_8(Batch flips, Board board, Batch squares) {
  constexpr Bitboard kUp = 0x0101010101010100, kUpRight = 0x8040201008040200, kUpLeft = 0x0002040810204080;
  const Bitboard inner = board.enemy & kInnerFiles;
  flips = add_rising_flips(flips, board.own, board.enemy, kUp << squares);
  flips = add_rising_flips(flips, board.own, inner, kUpRight << squares);
  return add_rising_flips(flips, board.own, inner, kUpLeft << squares);
}

inline Batch flips_at_each(Board board, Batch squares) {
  constexpr Bitboard kRight = 0xfe;
  const Bitboard inner = board.enemy & kInnerFiles, pairs = inner & inner >> 1;
  // Subtraction carries only upward, so runs toward rank 1 are found on the mirrored board, and those toward
  // file a by a fill.
  const Board mirrored{mirror_ranks(board.own), mirror_ranks(board.enemy)};
  const Batch down = mirror_each(add_flips_toward_rank_8(Batch{}, mirrored, squares ^ 56));
  Batch left = (Bitboard{1} << squares) >> 1 & inner;
  left |= left >> 1 & inner;
  left |= left >> 2 & pairs;
  left |= left >> 2 & pairs;
  const Batch right = add_rising_flips(Batch{}, board.own, inner, kRight << squares);
  return add_if_meeting(add_flips_toward_rank_8(right, board, squares), left, Batch{} + (board.own << 1),
                        left) |
         down;
}

// The boards after the moves on the lowest squares of a set. Lanes that are left over hold nonsense.
struct Children {
  Children(Board board, Bitboard moves)
      : squares(lowest_squares(moves)),
        discs(Bitboard{1} << squares),
        flips(flips_at_each(board, squares)),
        own(board.enemy ^ flips),
        enemy(board.own | discs | flips),
        replies(playable_in_each(own, enemy)) {}

  // What is left of the set for the next batch.
  static Bitboard rest_of(Bitboard moves) {
    for (int i = 0; i < kBatchSize; ++i) moves &= moves - 1;
    return moves;
  }

  Batch squares;
  Batch discs;
  Batch flips;
  Batch own;
  Batch enemy;
  Batch replies;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
