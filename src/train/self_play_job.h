// The work of `train`: a game's whole recipe, or one share of its next round.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

#include "base/shard.h"
#include "core/game_module.h"
#include "train/trainer.h"
#include "train/training.h"

namespace cornerstone::train {

struct SelfPlayJob {
  TrainingSettings settings;
  int last_round = std::numeric_limits<int>::max();
  std::optional<Shard> shard;  // if set, only this share of one round is played, and nothing is fitted
};

// Prints a line for each round that it fits, and then where the last weights are.
void run_self_play(const Trainer& trainer, const SelfPlayJob& job,
                   const std::function<void(std::string_view)>& print);

}  // namespace cornerstone::train
