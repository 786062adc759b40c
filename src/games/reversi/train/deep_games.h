// Self-play with the engine's own search and solver, which gives the deep labels.
#pragma once

#include <vector>

#include "train/deep_trainer.h"

namespace cornerstone::reversi {

// In `Sample::detail`: the next sample follows this one by its best move, so its label says more of this one.
constexpr std::uint8_t kLeadsToNext = 1;

std::vector<train::Sample> play_deep_games(const Weights& weights, const train::LabelDepth& depth, int games,
                                           std::uint64_t seed);

// TD(lambda): gives each label this share of the label that follows it.
void blend_with_later_labels(std::span<train::Sample> samples, double lambda);

}  // namespace cornerstone::reversi
