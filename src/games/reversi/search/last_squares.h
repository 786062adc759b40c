// Solves the last few empty squares, where any bookkeeping would cost more than it saves.
#pragma once

#include <algorithm>
#include <array>

#include "games/reversi/search/board.h"
#include "games/reversi/search/stable_edges.h"

namespace cornerstone::reversi {

// The discs flipped along one line of eight that has no other empty square, by place and by the mover's
// discs.
inline constexpr auto kFlipsOnFullLine = [] {
  std::array<std::array<std::uint8_t, 256>, 8> table{};
  for (int place = 0; place < 8; ++place) {
    for (Bitboard own = 0; own < 256; ++own) {
      const Bitboard above = own >> (place + 1), below = own & (bit(place) - 1);
      table[place][own] = static_cast<std::uint8_t>((above != 0 ? lowest(above) : 0) +
                                                    (below != 0 ? place - 1 - highest(below) : 0));
    }
  }
  return table;
}();

inline constexpr auto kDiagonals = [] {
  std::array<std::array<Bitboard, 2>, kSquares> table{};
  for (Square square = 0; square < kSquares; ++square) {
    const Rays& rays = kRays[square];
    table[square] = {rays.rising[2] | rays.falling[2], rays.rising[3] | rays.falling[3]};
  }
  return table;
}();

CORNERSTONE_BEGIN_HOT

inline Bitboard prefer(Bitboard moves, Bitboard better) {
  return (moves & better) != 0 ? moves & better : moves;
}

// How many discs `own` flips by playing on the only empty square.
inline int count_last_flips(Bitboard own, Square square) {
  const int file = file_of(square), rank = rank_of(square);
  const auto& by_file = kFlipsOnFullLine[file];
  return by_file[own >> 8 * rank & 0xff] + kFlipsOnFullLine[rank][file_a_as_rank(own >> file)] +
         by_file[(own & kDiagonals[square][0]) * kFileA >> 56] +
         by_file[(own & kDiagonals[square][1]) * kFileA >> 56];
}

// Answers like `Bounds`.
class LastSquares {
 public:
  static constexpr int kMostEmpties = 3;

  std::uint64_t nodes = 0;  // the positions reached that still have an empty square

  template <int kEmpties>
  int solve(Board board, int threshold) {
    if constexpr (kEmpties == 1) return solve_one(board.own, lowest(board.empty()));
    if constexpr (kEmpties == 2) return solve_two(board, threshold);
    if constexpr (kEmpties == 3) return solve_three(board, threshold);
  }

 private:
  static constexpr int kNoMove = -kBestMargin - 2;

  static int solve_one(Bitboard own, Square square) {
    const int lead = 2 * count(own) - (kSquares - 1);
    if (const int flips = count_last_flips(own, square)) return lead + 1 + 2 * flips;
    if (const int flips = count_last_flips(~own, square)) return lead - 1 - 2 * flips;
    return lead > 0 ? lead + 1 : lead - 1;
  }

  // With so few squares, trying them all at once is quicker than finding out first which are playable.
  template <int kEmpties>
  int try_squares(Board board, int threshold, const std::array<Square, kEmpties>& squares) {
    std::array<Bitboard, kEmpties> flips;
    for (int i = 0; i < kEmpties; ++i) flips[i] = flips_at(board, squares[i]);
    int best = kNoMove;
#pragma GCC unroll 3
    for (int i = 0; i < kEmpties; ++i) {
      if (flips[i] == 0) continue;
      ++nodes;
      const Board child = board.after(squares[i], flips[i]);
      if constexpr (kEmpties == 2) best = std::max(best, -solve_one(child.own, squares[1 - i]));
      if constexpr (kEmpties == 3) best = std::max(best, -solve_two(child, -threshold));
      if (best > threshold) break;
    }
    return best;
  }

  int solve_two(Board board, int threshold) {
    const std::array squares = {lowest(board.empty()), lowest(board.empty() & (board.empty() - 1))};
    if (const int margin = try_squares<2>(board, threshold, squares); margin != kNoMove) return margin;
    const int reply = try_squares<2>(board.after_pass(), -threshold, squares);
    return reply != kNoMove ? -reply : final_margin(board.own, board.enemy);
  }

  // A square that is alone comes first, since the enemy is then left with the pair.
  int solve_three(Board board, int threshold) {
    const Bitboard empty = board.empty();
    const Square first = lowest(prefer(empty, ~around(empty)));
    const Bitboard rest = empty ^ bit(first);
    const std::array squares = {first, lowest(rest), lowest(rest & (rest - 1))};
    for (int sign = 1; sign >= -1; sign -= 2, board = board.after_pass()) {
      const int margin = try_squares<3>(board, sign * threshold, squares);
      if (margin != kNoMove) return sign * margin;
    }
    return final_margin(board.own, board.enemy);
  }
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
