// A net in floating point, as the fitting loop sees it. Every CPU level does the same arithmetic in the same
// order, and so learns the same weights.
#pragma once

#include <cstddef>
#include <span>

#include "core/weights.h"
#include "train/samples.h"

namespace cornerstone::train {

constexpr std::size_t kBatchSize = 256;

class Learner {
 public:
  virtual ~Learner() = default;

  // The batch is not empty. A learning rate of 1 suits a net that knows nothing.
  virtual void learn(std::span<const Sample> batch, float learning_rate) = 0;
  // Rounded to integers, for the search.
  virtual Weights weights() const = 0;
};

}  // namespace cornerstone::train
