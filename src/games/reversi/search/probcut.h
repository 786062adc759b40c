// Multi-ProbCut: a shallow search predicts a deep one, to within a sigma that training measures.
#pragma once

#include <algorithm>
#include <optional>

#include "games/reversi/eval/net.h"
#include "games/reversi/search/parameters.h"
#include "search/model.h"
#include "simd/hot.h"

namespace cornerstone::reversi {

// Up to this depth the static score alone predicts a search, which is futility pruning.
constexpr int kDeepestStaticCut = 4;

// The depth that predicts a deeper one. Both are odd or both even, since the last mover looks better off.
constexpr int probcut_depth(int depth) {
  return depth <= kDeepestStaticCut ? 0 : 2 * ((depth - 2) / 4) + depth % 2;
}

// The depth that predicts the exact margin.
constexpr int solver_probcut_depth(int empties) {
  return empties <= 13 ? 0 : 2 * ((empties - 11) / 5) + empties % 2;
}

inline int sigma_at(const Sigmas& sigmas, int empties, int depth) {
  return sigmas.midgame[empties / Sigmas::kEmptiesPerStage][std::min(depth, Sigmas::kDepths - 1)];
}

inline int futility_margin(const Sigmas& sigmas, int empties, int depth) {
  return sigma_at(sigmas, empties, depth) * (kFutilityPercent + kFutilityPercentPerPly * depth) / 100;
}

// What a pruned node returns: its bound, moved part of the way to the prediction that cleared it.
inline int softened(int bound, int prediction) {
  return bound + (prediction - bound) * kSofteningPercent / 100;
}

enum class Prediction { unsure, above, below };

CORNERSTONE_BEGIN_HOT

// Whether a search to `depth` clears `target` by `margin`, either way. The node's static score says which
// way is worth trying.
template <class Search>
Prediction predict(Search& search, const Node& node, int static_score, int depth, int target, int margin) {
  const int needed = depth == 0 ? margin : margin * kProbCutGate / 300;
  if (static_score >= target + needed && target + margin < kHighestEstimate) {
    const int bound = target + margin;
    if (depth == 0 || search.null_window(node, depth, bound) >= bound) return Prediction::above;
  } else if (static_score < target - needed && target - margin > -kHighestEstimate) {
    const int bound = target - margin;
    if (depth == 0 || search.null_window(node, depth, bound) < bound) return Prediction::below;
  }
  return Prediction::unsure;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
