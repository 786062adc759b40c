// Measures a net: its error, and the sigmas that Multi-ProbCut relies on.
#pragma once

#include <span>

#include "games/reversi/eval/net.h"
#include "train/trainer.h"

namespace cornerstone::reversi {

// The root mean square, in hundredths.
double error_on(const Net& net, std::span<const train::Sample> samples);

// So wide that nothing is ever predicted.
Sigmas widest_sigmas();

// Searches `positions_per_stage` of the samples in each stage of the game, without ProbCut.
Sigmas measure_sigmas(const Net& net, std::span<const train::Sample> samples, int positions_per_stage);

}  // namespace cornerstone::reversi
