// Runs one head of the unrounded net forward and backward, and improves it by Adam in small batches.
#pragma once

#include <algorithm>
#include <cmath>

#include "games/reversi/train/float_net.h"
#include "simd/hot.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class HeadLearner {
 public:
  float forward(const FloatHead& head, const FloatInputs& inputs) {
    for (int unit = 0; unit < kHidden; ++unit)
      hidden_[unit] = dot(head.weights[unit], inputs) + head.biases[unit];
    for (int i = 0; i < kVectorsIn<Floats<kHidden>>; ++i) {
      vector_at(hidden_, i) = clamped(vector_at(hidden_, i), 0, kHighestHidden);
    }
    return dot(hidden_, head.output_weights);
  }

  // Follows `forward`, given the loss's gradient at the output. Adds its gradient at the inputs to
  // `gradients`.
  void backward(FloatHead& head, const FloatInputs& inputs, float gradient, float rate,
                FloatInputs& gradients) {
    std::uint64_t active = 0;
    for (int unit = 0; unit < kHidden; ++unit) {
      const bool may_move = hidden_[unit] < kHighestHidden || gradient * head.output_weights[unit] > 0;
      active |= std::uint64_t{hidden_[unit] > 0 && may_move} << unit;
    }
    for (const int unit : BitsOf(active)) {
      const float unit_gradient = gradient * head.output_weights[unit];
      add_scaled(gradients, unit_gradient, head.weights[unit]);
      add_scaled(gradient_.weights[unit], unit_gradient, inputs);
      gradient_.biases[unit] += unit_gradient;
    }
    add_scaled(gradient_.output_weights, gradient, hidden_);
    if (++samples_ % kBatch == 0) update(head, rate);
  }

 private:
  static constexpr float kHighestHidden = kMostHiddenValue / kHiddenScale;
  static constexpr int kBatch = 256;
  static constexpr float kWeightDecay = 0.2F;  // without it the weights wander off to their limits
  static constexpr float kMeanDecay = 0.9F, kSquareDecay = 0.995F, kTiny = 1e-6F;

  void update(FloatHead& head, float rate) {
    constexpr float kMostOutputWeight = INT16_MAX / kOutputWeightScale;
    square_weight_ = kSquareDecay * square_weight_ + (1 - kSquareDecay);
    rate *= std::sqrt(square_weight_);
    for (int unit = 0; unit < kHidden; ++unit) {
      for (float& weight : head.weights[unit].values) weight -= rate * kWeightDecay * weight;
      step(head.weights[unit], gradient_.weights[unit], mean_.weights[unit], square_.weights[unit], rate,
           kMostHiddenWeight / kWeightScale);
    }
    step(head.biases, gradient_.biases, mean_.biases, square_.biases, rate, kHighestHidden);
    step(head.output_weights, gradient_.output_weights, mean_.output_weights, square_.output_weights, rate,
         kMostOutputWeight);
  }

  template <int kSize>
  static void step(Floats<kSize>& values, Floats<kSize>& gradient, Floats<kSize>& mean, Floats<kSize>& square,
                   float rate, float limit) {
    for (int i = 0; i < kSize; ++i) {
      // The tiny terms keep an idle unit's averages out of the slow subnormal range.
      mean[i] = kMeanDecay * mean[i] + (1 - kMeanDecay) * gradient[i] + kTiny * kTiny;
      square[i] = kSquareDecay * square[i] + (1 - kSquareDecay) * (gradient[i] * gradient[i] + kTiny);
      values[i] = std::clamp(values[i] - rate * mean[i] / std::sqrt(square[i]), -limit, limit);
      gradient[i] = 0;
    }
  }

  FloatHead gradient_{}, mean_{}, square_{};
  Floats<kHidden> hidden_{};
  float square_weight_ = 0;
  std::uint64_t samples_ = 0;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
