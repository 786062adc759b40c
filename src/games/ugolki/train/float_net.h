// Ugolki's net as training holds it.
#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "games/ugolki/eval/net.h"
#include "simd/cpu.h"
#include "train/floats.h"
#include "train/learner.h"

namespace cornerstone::ugolki {

// The shape of Net, in moves and nats.
struct FloatNet {
  using Layer = train::Floats<Net::kHidden>;
  static constexpr float kLargestWeight = 1.25F;  // so that any unit can be scaled to fit 16 bits
  static_assert(Net::kInputs <= Net::kHidden, "the linear path is kept in one row");

  struct Head {
    Layer output;
    Layer direct;
  };

  std::array<Layer, Net::kInputs> hidden;
  Head lead;
  Head volatility;
  std::array<std::array<float, kWindowContents>, kWindows> windows;
};

// The first of the layouts that this net serves.
inline const Layout& layout_judged_by(NetKind net) {
  return *std::ranges::find_if(
      kLayouts, [net](const Layout& layout) { return layout.net == net || layout.counted_net == net; });
}

void randomise(FloatNet& net);
void widen_into(FloatNet& to, const Net& from);
Weights rounded(const FloatNet& net, NetKind kind);

template <CpuLevel>
struct LearnerBuild {
  static std::unique_ptr<train::Learner> get(const Weights& start, bool is_fresh);
};

}  // namespace cornerstone::ugolki
