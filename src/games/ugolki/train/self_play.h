// Plays Ugolki games against itself, and scores their positions.
#pragma once

#include <optional>
#include <vector>

#include "core/weights.h"
#include "games/ugolki/board.h"
#include "train/game_training.h"

namespace cornerstone::ugolki {

// The samples are in the order of play, each with the score of its own search. Without a net, level 2 plays.
// The games keep the layout and the overstay of `usual`, and vary its other settings.
std::vector<train::Sample> play_games(const Settings& usual, const std::optional<Weights>& net,
                                      const train::LabelSettings& settings, int games, std::uint64_t seed);

}  // namespace cornerstone::ugolki
