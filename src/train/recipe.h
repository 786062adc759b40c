// The work of `train`: a game's rounds of `label` and `fit`. All progress lives in one folder, so a run
// resumes where it stopped.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "base/shard.h"
#include "core/weights.h"

namespace cornerstone::train {

struct RecipeJob {
  NetKind net = nullptr;
  std::filesystem::path folder;
  std::uint64_t seed = 1;
  int effort_percent = 100;  // of each round's games
  int last_round = std::numeric_limits<int>::max();
  std::optional<Shard> shard;  // if set, only this share of one round is labelled, and nothing is fitted
};

// Prints a line for each round that it fits, and then where the last weights are. Throws a bad-file Error.
void run_recipe(const RecipeJob& job, const std::function<void(std::string_view)>& print);

}  // namespace cornerstone::train
