// Improves an existing net with deep labels.
#pragma once

#include <vector>

#include "train/trainer.h"

namespace cornerstone::reversi {

struct RefitSettings {
  int passes = 2;           // over the labels
  int pace_percent = 30;    // of the learning rates that suit a net that knows nothing
  int lambda_percent = 70;  // of each label that comes from later play
  int calibration_positions =
      200;  // for each stage of the game; with none, ProbCut's sigmas stay as they are
};

struct Refit {
  Weights weights;
  // The root mean square on the labels that were held out, in hundredths.
  double error_before;
  double error_after;
};

// The samples are those of `play_deep_games`, in their order.
Refit refit(const Weights& weights, std::vector<train::Sample> samples, const RefitSettings& settings);

}  // namespace cornerstone::reversi
