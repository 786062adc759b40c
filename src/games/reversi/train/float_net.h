// The net before rounding, which is what training adjusts.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>

#include "games/reversi/eval/net.h"
#include "simd/cpu.h"
#include "train/floats.h"
#include "train/learner.h"

namespace cornerstone::reversi {

// What 1.0 becomes in the integer net.
constexpr float kRowScale = 64;
constexpr float kWeightScale = 128;
constexpr float kHiddenScale = kRowScale * kWeightScale / (1 << kHiddenShift);
constexpr float kScoreScale = 16 * kDisc;
constexpr float kOutputWeightScale = kScoreScale * (1 << kOutputShift) / kHiddenScale;

using train::Floats;
using FloatRow = Floats<kRowWidth>;
using FloatInputs = Floats<kInputs>;

struct FloatHead {
  std::array<FloatInputs, kHidden> weights;
  Floats<kHidden> biases;
  Floats<kHidden> output_weights;
};

struct FloatNet {
  std::array<FloatRow, row_layout::kEnd> rows;
  std::array<FloatHead, kHeads> heads;
};

template <class Integer>
void round_to(Integer& rounded, float value) {
  using Limits = std::numeric_limits<Integer>;
  rounded = static_cast<Integer>(std::clamp<long>(std::lround(value), Limits::min(), Limits::max()));
}

void randomise(FloatNet& net);
// Leaves the sigmas and the volatility alone.
void round_into(Net& rounded, const FloatNet& net);
// The reverse: rounding the result gives the same net again.
void widen_into(FloatNet& net, const Net& rounded);

template <CpuLevel>
struct LearnerBuild {
  static std::unique_ptr<train::Learner> get(const Weights& start, bool is_fresh);
};

}  // namespace cornerstone::reversi
