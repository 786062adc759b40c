// What the net is told about a position: each feature picks one row out of one long table.
#pragma once

#include <algorithm>

#include "games/reversi/eval/access.h"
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
constexpr int kOwnBlocks = kQuadrant + kQuadrantFillings;  // only version 1 reads the blocks
constexpr int kEnemyBlocks = kOwnBlocks + kBlocks * kBlockFillings;
constexpr int kPatterns = kEnemyBlocks + kBlocks * kBlockFillings;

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

constexpr int kAccess = kEmptyShape.back() + fillings_of(kShapes.back()) / 2 + 1;
constexpr int kEnd = kAccess + kAccessShapeCount * kAccessFillings;

// Of a feature that is seen from one view.
constexpr int first_row_of(int feature) {
  if (feature < kShapeCount) return kEmptyShape[feature] - fillings_of(kShapes[feature]) / 2;
  const int shape = feature - kShapeCount;
  return shape == kAccessShapeCount ? kQuadrant : kAccess + shape * kAccessFillings;
}

}  // namespace row_layout

constexpr int kBoardFeatures = 3;                                   // seen from every view
constexpr int kViewFeatures = kShapeCount + kAccessShapeCount + 1;  // seen from one

CORNERSTONE_BEGIN_HOT

// The part of the features that is cheaper to carry from move to move than to read afresh.
struct Codes {
  void read(Bitboard own, Bitboard enemy) {
    read_patterns(patterns, own, enemy);
    read_openness(openness, ~(own | enemy));
  }

  void follow_move(const Codes& before, Square square, Bitboard flips) {
    update_for_move(patterns, before.patterns, square, flips);
    update_openness(openness, before.openness, square);
  }

  void follow_pass(const Codes& before) {
    update_for_pass(patterns, before.patterns);
    openness = before.openness;
  }

  Patterns patterns;
  Access openness;
};

class Features {
 public:
  // The codes must outlive this object.
  Features(const Codes& codes, Bitboard empty, Bitboard own_moves, Bitboard enemy_moves)
      : patterns_(codes.patterns), empty_(empty), own_moves_(own_moves), enemy_moves_(enemy_moves) {
    read_access(access_, codes.openness, own_moves, enemy_moves);
    asm("" : "+m"(access_));  // or the compiler extracts each code from a vector register
  }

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
    const int shape = feature - kShapeCount;
    if (shape == kAccessShapeCount) return kQuadrant + 2 * count(empty_ & kQuadrants[view]) + empties() % 2;
    return std::ptrdiff_t{kAccess + shape * kAccessFillings} +
           access_.codes[view * kAccessShapeCount + shape];
  }

 private:
  Access access_;
  const Patterns& patterns_;
  Bitboard empty_;
  Bitboard own_moves_;
  Bitboard enemy_moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
