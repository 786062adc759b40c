// The optimiser of every dense layer: Adam, with decoupled weight decay.
#pragma once

#include <algorithm>
#include <cmath>

#include "simd/hot.h"
#include "train/floats.h"

namespace cornerstone::train {
CORNERSTONE_BEGIN_HOT

// For one vector of weights.
template <int kSize>
class Adam {
 public:
  // The sum over the batch so far.
  Floats<kSize>& gradient() { return gradient_; }

  // Ends the batch. No weight goes beyond the limit, so that the net can be rounded to integers.
  void step(Floats<kSize>& weights, float learning_rate, float weight_decay, float limit) {
    bias_correction_ = kBeta2 * bias_correction_ + (1 - kBeta2);
    const float step_size = learning_rate * std::sqrt(bias_correction_);
    const float kept = 1 - learning_rate * weight_decay;
    for (int i = 0; i < kSize; ++i) {
      // Epsilon also keeps an idle unit's moments out of the slow subnormal range.
      mean_[i] = kBeta1 * mean_[i] + (1 - kBeta1) * gradient_[i] + kEpsilon * kEpsilon;
      square_[i] = kBeta2 * square_[i] + (1 - kBeta2) * (gradient_[i] * gradient_[i] + kEpsilon);
      const float weight = kept * weights[i] - step_size * mean_[i] / std::sqrt(square_[i]);
      weights[i] = std::min(std::max(weight, -limit), limit);
      gradient_[i] = 0;
    }
  }

 private:
  static constexpr float kBeta1 = 0.9F, kBeta2 = 0.995F, kEpsilon = 1e-6F;

  Floats<kSize> gradient_{}, mean_{}, square_{};
  float bias_correction_ = 0;  // only of the squares: the mean's bias gives a short warm-up
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::train
