// Self-play with the engine's own search and solver, and the labels that it gives.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "train/game_training.h"

namespace cornerstone::reversi {

// In `Sample::detail`: the next sample follows this one by a move that a search chose, so its label says more
// of this one. `more_detail` is then the move's regret: how much lower the full search scored it than the
// best.
constexpr std::uint8_t kLeadsToNext = 1;

std::vector<train::Sample> play_games(const Weights& weights, const train::LabelSettings& settings, int games,
                                      std::uint64_t seed);

// TD(lambda): gives each label this share of the label that follows it, with the regret given back.
void blend_with_later_labels(std::span<train::Sample> samples, double lambda);

}  // namespace cornerstone::reversi
