// How much of the tree Ugolki's search leaves out.
#pragma once

#include <bit>

#include "games/ugolki/search/parameters.h"
#include "search/volatility.h"

namespace cornerstone::ugolki {

// A static score, and how much its margins are widened.
struct Estimate {
  int score = 0;
  int volatility = kUsualVolatility;

  int futility_margin(int depth) const {
    return depth > 0 ? widened(kFutilityBase + kFutilityPerPly * depth / 4, volatility) : 0;
  }
  int razoring_margin(int depth) const {
    return widened(kRazoringBase + kRazoringPerPly * depth / 4, volatility);
  }
};

// Late move pruning searches only so many moves.
inline int late_move_count(int depth, bool on_pv) {
  return (kLateMoveBase + (on_pv ? 2 : 1) * depth * kLateMovePercentPerPly) / 100;
}

// In parts of a ply.
constexpr int kPly = 256;
inline int late_move_reduction(int depth, int index) {
  const auto twice_log2 = [](int n) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(n * n))) - 1;
  };
  return twice_log2(depth) * twice_log2(index + 1) * kReductionScale;
}

}  // namespace cornerstone::ugolki
