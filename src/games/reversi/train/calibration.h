// Measures a net: its error, and what the selective search needs to know about it.
#pragma once

#include <span>

#include "games/reversi/eval/net.h"
#include "train/trainer.h"

namespace cornerstone::reversi {

// The root mean square, in hundredths.
double error_on(const Net& net, std::span<const train::Sample> samples);

// Sets the net's sigmas and volatility, from samples that it was not fitted to. The sigmas come from
// searching `positions_per_stage` of them in each stage of the game. With none, the net prunes nothing.
void calibrate(Net& net, std::span<const train::Sample> samples, int positions_per_stage);

}  // namespace cornerstone::reversi
