// Fits Ugolki's net in floating point, by Adam on small batches.
#pragma once

#include <array>
#include <span>

#include "games/ugolki/eval/net.h"
#include "simd/cpu.h"
#include "train/trainer.h"

namespace cornerstone::ugolki {

// The shape of Net, in moves.
struct FloatNet {
  using Layer = std::array<float, Net::kHidden>;
  static constexpr int kOutput = Net::kInputs;
  static constexpr int kDirect = kOutput + 1;
  static constexpr float kLargestWeight = 1.25F;  // so that any unit can be scaled to fit 16 bits
  static_assert(Net::kInputs <= Net::kHidden, "the linear path is kept in one row");

  using Rows = std::array<Layer, kDirect + 1>;

  alignas(64) Rows rows;  // one per input, then the output's, then the linear path
  std::array<std::array<float, kWindowContents>, kWindows> windows;
};

struct Pass {
  std::span<const train::Sample> samples;
  float first_rate;  // zero only measures
  float last_rate;
};

template <CpuLevel>
struct UgolkiFitBuild {
  // Returns the root mean square error, in moves.
  static double get(FloatNet& net, const Pass& pass);
};

}  // namespace cornerstone::ugolki
