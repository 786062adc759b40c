// Plays Ugolki games against itself, and scores their positions.
#pragma once

#include <optional>
#include <vector>

#include "core/weights.h"
#include "games/ugolki/layout.h"
#include "train/game_training.h"

namespace cornerstone::ugolki {

// The samples are in the order of play, each with the score of its own search. Without a net, level 2 plays.
std::vector<train::Sample> play_games(const Layout& layout, const std::optional<Weights>& net,
                                      const train::LabelSettings& settings, int games, std::uint64_t seed);

}  // namespace cornerstone::ugolki
