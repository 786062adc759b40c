// Fits Ugolki's net in floating point, by Adam on small batches.
#pragma once

#include <span>
#include <vector>

#include "games/ugolki/train/float_net.h"
#include "simd/cpu.h"
#include "train/samples.h"

namespace cornerstone::ugolki {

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

// The rate falls from this one to zero. The samples are shuffled, and some transposed.
void descend(FloatNet& net, const Layout& layout, std::vector<train::Sample>& samples, int passes, float rate,
             Random& random);

// The root mean square, in hundredths of a move. Large leads are squashed first, as in fitting.
double error_on(FloatNet& net, std::span<const train::Sample> samples);

}  // namespace cornerstone::ugolki
