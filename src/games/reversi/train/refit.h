// Improves an existing net with deep labels.
#pragma once

#include <vector>

#include "train/deep_trainer.h"

namespace cornerstone::reversi {

// The samples are those of `play_deep_games`, in their order.
train::Refit refit(const Weights& weights, std::vector<train::Sample> samples,
                   const train::RefitSettings& settings);

}  // namespace cornerstone::reversi
