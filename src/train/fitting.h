// The work of `fit`: the one fitting loop.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "train/game_training.h"

namespace cornerstone::train {

struct Fit {
  Weights weights;
  // On the labels that were held out.
  double error_before;
  double error_after;
};

// The root mean square of the residuals, in hundredths.
double error_on(const Weights& weights, std::span<const Sample> samples);

// The samples are in the order of play. Of the last `unseen`, to which no net has been fitted yet, the last
// games are held out. Unless the fit is fresh, `start` must be trainable.
Fit fit(const Weights& start, std::vector<Sample> samples, std::size_t unseen, const FitSettings& settings);

}  // namespace cornerstone::train
