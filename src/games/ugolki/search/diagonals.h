// Progress across the board, measured in diagonals: a square's is its file plus its rank, from 0 to 14.
#pragma once

#include <array>

#include "games/ugolki/board.h"

namespace cornerstone::ugolki {

constexpr int diagonal_of(Square square) { return file_of(square) + rank_of(square); }

// The squares before each diagonal.
inline constexpr std::array<Bitboard, 16> kBelowDiagonal = [] {
  std::array<Bitboard, 16> table{};
  for (Square square = 0; square < kSquares; ++square) {
    for (int diagonal = diagonal_of(square) + 1; diagonal < 16; ++diagonal) table[diagonal] |= bit(square);
  }
  return table;
}();

// Whether an empty diagonal has all of White beyond it and all of Black before it. The armies then meet again
// only if a man turns back.
constexpr bool armies_have_passed(const Position& position) {
  const Bitboard white = position.men(Side::white), black = position.men(Side::black);
  for (int diagonal = 4; diagonal <= 10 && (white & kBelowDiagonal[diagonal + 1]) == 0; ++diagonal) {
    if ((black & ~kBelowDiagonal[diagonal]) == 0) return true;
  }
  return false;
}

// The squares that are no farther from a side's far corner than this one.
constexpr Bitboard not_behind(Side side, Square square) {
  return side == Side::white ? ~kBelowDiagonal[diagonal_of(square)] : kBelowDiagonal[diagonal_of(square) + 1];
}

// The steps that a side's men still have to cover between them.
constexpr int steps_left(const Position& position, Side side) {
  return total_steps_to_far_corner(side, position.men(side)) -
         total_steps_to_far_corner(side, implied_layout(position).target(side));
}

// Whether a search from here may come to positions where the race table tells the result.
constexpr bool race_is_near(const Position& position) {
  constexpr int kMostSteps = 54;
  return steps_left(position, Side::white) <= kMostSteps && steps_left(position, Side::black) <= kMostSteps;
}

}  // namespace cornerstone::ugolki
