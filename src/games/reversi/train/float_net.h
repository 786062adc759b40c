// The net before rounding, which is what training adjusts.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "games/reversi/eval/net.h"
#include "games/reversi/train/float_vector.h"
#include "simd/cpu.h"
#include "train/trainer.h"

namespace cornerstone::reversi {

// What 1.0 becomes in the integer net.
constexpr float kRowScale = 64;
constexpr float kWeightScale = 128;
constexpr float kHiddenScale = kRowScale * kWeightScale / (1 << kHiddenShift);
constexpr float kScoreScale = 16 * kDisc;
constexpr float kOutputWeightScale = kScoreScale * (1 << kOutputShift) / kHiddenScale;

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
  Design design;
  std::array<std::uint8_t, 63> zeros;
};

template <class Integer>
void round_to(Integer& rounded, float value) {
  using Limits = std::numeric_limits<Integer>;
  rounded = static_cast<Integer>(std::clamp<long>(std::lround(value), Limits::min(), Limits::max()));
}

void randomise(FloatNet& net, std::uint64_t seed);
// Leaves the sigmas alone.
void round_into(Net& rounded, const FloatNet& net);
// The reverse: rounding the result gives the same net again.
void widen_into(FloatNet& net, const Net& rounded);

struct Schedule {
  std::span<const train::Sample> samples;  // shuffled; the mover has a move in each
  std::uint64_t steps;                     // one sample each
  float pace;  // scales the learning rates, which fall to nothing by the last step
  std::uint64_t seed;
};

// Gradient descent. Every CPU level does the same arithmetic in the same order.
template <CpuLevel>
struct DescentBuild {
  static void get(FloatNet& net, const Schedule& schedule);
};

}  // namespace cornerstone::reversi
