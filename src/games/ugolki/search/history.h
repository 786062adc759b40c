// The history heuristic: how often each side's moves have lately caused a cutoff. It breaks near ties in the
// net's order.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/position.h"
#include "simd/hot.h"

namespace cornerstone::ugolki {

// A number for each move of each side. A pass has one too.
class MoveTable {
 public:
  std::int16_t& at(Side side, Move move) { return numbers_[index_of(side)][move.from][move.to]; }
  int at(Side side, Move move) const { return numbers_[index_of(side)][move.from][move.to]; }

 private:
  std::array<std::array<std::array<std::int16_t, kSquares + 1>, kSquares + 1>, 2> numbers_{};
};

CORNERSTONE_BEGIN_HOT

class History {
 public:
  static constexpr int kHighest = 1024;

  int of(Side side, Move move) const { return scores_.at(side, move); }

  void update(Side side, Move move, int depth, bool has_cut_off) {
    constexpr int kDeepest = 8, kStepPerPly = 16;
    const int step = std::min(depth, kDeepest) * kStepPerPly;
    std::int16_t& score = scores_.at(side, move);
    score = static_cast<std::int16_t>(score + (has_cut_off ? step : -step) - score * step / kHighest);
  }

 private:
  MoveTable scores_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
