// Teaches a net which of its scores are the least sure.
#pragma once

#include <span>

#include "games/reversi/eval/net.h"
#include "train/samples.h"

namespace cornerstone::reversi {

// Fits how far each label is from the net's score, against the mean of that for as many empty squares. The
// mover has a move in each sample. The fewer they are, the nearer every volatility stays to the usual.
Volatility fit_volatility(const Net& net, std::span<const train::Sample> samples);

}  // namespace cornerstone::reversi
