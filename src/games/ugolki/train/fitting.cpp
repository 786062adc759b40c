#include "games/ugolki/train/fitting.h"

namespace cornerstone::ugolki {
namespace {

void transpose_some(std::vector<train::Sample>& samples, Random& random) {
  for (train::Sample& sample : samples) {
    if (random.chance(50)) continue;
    sample.mover = transpose(sample.mover);
    sample.waiting = transpose(sample.waiting);
  }
}

}  // namespace

void descend(FloatNet& net, const Layout& layout, std::vector<train::Sample>& samples, int passes, float rate,
             Random& random) {
  const auto rate_before = [&](int pass) {
    return rate * (1 - static_cast<float>(pass) / static_cast<float>(passes));
  };
  for (int pass = 0; pass < passes; ++pass) {
    random.shuffle(samples);
    if (layout.is_symmetric()) transpose_some(samples, random);
    from_active_level<UgolkiFitBuild>(net, Pass{samples, rate_before(pass), rate_before(pass + 1)});
  }
}

double error_on(FloatNet& net, std::span<const train::Sample> samples) {
  return 100 * from_active_level<UgolkiFitBuild>(net, Pass{samples, 0, 0});
}

}  // namespace cornerstone::ugolki
