// Measures a net: its error, and the spreads that Multi-ProbCut relies on.
#pragma once

#include <span>

#include "games/reversi/eval/net.h"
#include "train/trainer.h"

namespace cornerstone::reversi {

// The root mean square, in hundredths.
double error_on(const Net& net, std::span<const train::Sample> samples);

// So wide that nothing is ever predicted.
Spreads widest_spreads();

// Searches `positions_per_stage` of the samples in each stage of the game, without ProbCut.
Spreads measure_spreads(const Net& net, std::span<const train::Sample> samples, int positions_per_stage);

}  // namespace cornerstone::reversi
