// How much of the tree Ugolki's search leaves out. Scores are in hundredths of a move.
#pragma once

#include <bit>

namespace cornerstone::ugolki {

// A search of at most this depth is skipped if the estimate is farther than the margin from a null window.
constexpr int kDeepestSkipped = 12;
constexpr int skipping_margin(int depth) { return 10 + 8 * depth; }

// From this depth on, a search that is so much shallower and clears beta by the margin is trusted.
constexpr int kShallowestProbe = 5;
constexpr int kProbeReduction = 3;
constexpr int kProbeMargin = 15;

// Up to this depth, moves backward are not judged along with the others.
constexpr int kDeepestWithoutRetreats = 4;

constexpr int moves_searched(int depth, bool on_pv) { return 2 + depth * (on_pv ? 2 : 1); }

// A move loses a ply for each so much that it looks worse than the best.
constexpr int kGapPerReduction = 15;

constexpr int late_move_reduction(int depth, int index) {
  const auto twice_log2 = [](int n) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(n * n))) - 1;
  };
  return twice_log2(depth) * twice_log2(index + 1) * 7 / 80;
}

}  // namespace cornerstone::ugolki
