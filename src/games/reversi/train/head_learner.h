// Runs one head of the unrounded net forward and backward, and improves it by Adam in small batches.
#pragma once

#include <array>
#include <cstdint>

#include "games/reversi/train/float_net.h"
#include "simd/hot.h"
#include "train/adam.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

using train::kVectorsIn;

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
  void backward(FloatHead& head, const FloatInputs& inputs, float gradient, float learning_rate,
                FloatInputs& gradients) {
    std::uint64_t active = 0;
    for (int unit = 0; unit < kHidden; ++unit) {
      const bool may_move = hidden_[unit] < kHighestHidden || gradient * head.output_weights[unit] > 0;
      active |= std::uint64_t{hidden_[unit] > 0 && may_move} << unit;
    }
    for (const int unit : BitsOf(active)) {
      const float unit_gradient = gradient * head.output_weights[unit];
      add_scaled(gradients, unit_gradient, head.weights[unit]);
      add_scaled(weights_[unit].gradient(), unit_gradient, inputs);
      biases_.gradient()[unit] += unit_gradient;
    }
    add_scaled(output_weights_.gradient(), gradient, hidden_);
    if (++samples_ % train::kBatchSize == 0) step(head, learning_rate);
  }

 private:
  static constexpr float kHighestHidden = kMostHiddenValue / kHiddenScale;
  static constexpr float kWeightDecay = 0.2F;  // without it the weights wander off to their limits

  void step(FloatHead& head, float learning_rate) {
    for (int unit = 0; unit < kHidden; ++unit)
      weights_[unit].step(head.weights[unit], learning_rate, kWeightDecay, kMostHiddenWeight / kWeightScale);
    biases_.step(head.biases, learning_rate, 0, kHighestHidden);
    output_weights_.step(head.output_weights, learning_rate, 0, INT16_MAX / kOutputWeightScale);
  }

  std::array<train::Adam<kInputs>, kHidden> weights_;
  train::Adam<kHidden> biases_, output_weights_;
  Floats<kHidden> hidden_{};
  std::size_t samples_ = 0;  // only this head's, which make up its batches
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
