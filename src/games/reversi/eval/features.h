// What the net is told about a position: each feature picks one row out of one long table.
#pragma once

#include <algorithm>

#include "games/reversi/eval/patterns.h"

namespace cornerstone::reversi {

// In the order of the views.
inline constexpr std::array<Bitboard, kViews> kQuadrants = {0x000000000f0f0f0f, 0x00000000f0f0f0f0,
                                                            0xf0f0f0f000000000, 0x0f0f0f0f00000000};

// Where each kind of feature has its rows.
namespace row_layout {

constexpr int kMostMovesCounted = 23;
constexpr int kBlocks = 8;  // of four files by two ranks
constexpr int kBlockFillings = 256;
constexpr int kQuadrantFillings = 2 * 17;  // its empty squares, and whether the board's are odd

constexpr int kEmpties = 0;
constexpr int kOwnMoveCount = kEmpties + kSquares;
constexpr int kEnemyMoveCount = kOwnMoveCount + kMostMovesCounted + 1;
constexpr int kQuadrant = kEnemyMoveCount + kMostMovesCounted + 1;
constexpr int kOwnMoves = kQuadrant + kQuadrantFillings;
constexpr int kEnemyMoves = kOwnMoves + kBlocks * kBlockFillings;
constexpr int kPatterns = kEnemyMoves + kBlocks * kBlockFillings;

// The row of each shape when it is empty, which is the middle one of its rows.
inline constexpr std::array<int, kShapeCount> kEmptyShape = [] {
  std::array<int, kShapeCount> rows{};
  int first = kPatterns;
  for (int shape = 0; shape < kShapeCount; ++shape) {
    rows[shape] = first + fillings_of(kShapes[shape]) / 2;
    first += fillings_of(kShapes[shape]);
  }
  return rows;
}();

constexpr int kEnd = kEmptyShape.back() + fillings_of(kShapes.back()) / 2 + 1;

}  // namespace row_layout

constexpr int kBoardFeatures = 3;               // seen from every view
constexpr int kViewFeatures = 5 + kShapeCount;  // seen from one

CORNERSTONE_BEGIN_HOT

class Features {
 public:
  // The patterns must outlive this object.
  Features(const Patterns& patterns, Bitboard empty, Bitboard own_moves, Bitboard enemy_moves)
      : patterns_(patterns),
        empty_(empty),
        own_moves_(in_blocks(own_moves)),
        enemy_moves_(in_blocks(enemy_moves)) {}

  int empties() const { return count(empty_); }

  int board_row(int feature) const {
    using namespace row_layout;
    if (feature == 0) return kEmpties + empties();
    if (feature == 1) return kOwnMoveCount + std::min(count(own_moves_), kMostMovesCounted);
    return kEnemyMoveCount + std::min(count(enemy_moves_), kMostMovesCounted);
  }

  std::ptrdiff_t view_row(int view, int feature) const {
    using namespace row_layout;
    if (feature < kShapeCount) {
      return std::ptrdiff_t{kEmptyShape[feature]} + patterns_.codes[view * kShapeCount + feature];
    }
    feature -= kShapeCount;
    if (feature == 4) return kQuadrant + 2 * count(empty_ & kQuadrants[view]) + empties() % 2;
    const int block = kFirstBlockOfView[view] + 2 * (feature % 2);
    const auto filling = static_cast<std::uint8_t>((feature < 2 ? own_moves_ : enemy_moves_) >> 8 * block);
    return std::ptrdiff_t{(feature < 2 ? kOwnMoves : kEnemyMoves) + block * kBlockFillings} + filling;
  }

 private:
  static constexpr std::array<int, kViews> kFirstBlockOfView = {0, 1, 5, 4};

  // Swaps half-ranks, so that each byte holds one block.
  static Bitboard in_blocks(Bitboard squares) {
    const Bitboard change = (squares ^ squares >> 4) & 0x00f000f000f000f0;
    return squares ^ change ^ change << 4;
  }

  const Patterns& patterns_;
  Bitboard empty_;
  Bitboard own_moves_;
  Bitboard enemy_moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
