// Measures what the selective search needs to know about a net.
#pragma once

#include <span>

#include "core/weights.h"
#include "train/samples.h"

namespace cornerstone::reversi {

// The net with new sigmas and volatility, from samples that it was not fitted to, of which there must be
// some. The sigmas come from searching `positions_per_stage` of them in each stage of the game.
Weights calibrated(const Weights& weights, std::span<const train::Sample> samples, int positions_per_stage);

}  // namespace cornerstone::reversi
