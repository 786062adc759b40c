// Ugolki's net as training holds it.
#pragma once

#include <array>
#include <string_view>

#include "base/random.h"
#include "games/ugolki/eval/net.h"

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

void randomise(FloatNet& net, Random& random);
// From a training state of any version. The net must start as zeros. Throws a bad-file Error.
void restore_into(FloatNet& net, std::string_view state);

void widen_into(FloatNet& to, const Net& from);
Weights rounded(const FloatNet& net, const Layout& layout);

}  // namespace cornerstone::ugolki
