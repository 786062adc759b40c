// Fits Ugolki's net in floating point, by Adam on small batches.
#pragma once

#include <array>
#include <span>

#include "base/cpu.h"
#include "eval/ugolki/net.h"
#include "train/trainer.h"

namespace cornerstone::train {

// The shape of ugolki::Net, in moves.
struct FloatNet {
  using Layer = std::array<float, ugolki::Net::kHidden>;
  static constexpr int kOutput = ugolki::Net::kInputs;
  static constexpr int kDirect = kOutput + 1;
  static constexpr float kLargestWeight = 1.25F;  // so that any unit can be scaled to fit 16 bits
  static_assert(ugolki::Net::kInputs <= ugolki::Net::kHidden, "the linear path is kept in one row");

  using Rows = std::array<Layer, kDirect + 1>;

  alignas(64) Rows rows;  // one per input, then the output's, then the linear path
  std::array<std::array<float, ugolki::kWindowContents>, ugolki::kWindows> windows;
};

struct Pass {
  std::span<const Sample> samples;
  float first_rate;  // zero only measures
  float last_rate;
};

template <CpuLevel>
struct UgolkiFitBuild {
  // Returns the root mean square error, in moves.
  static double get(FloatNet& net, const Pass& pass);
};

}  // namespace cornerstone::train
