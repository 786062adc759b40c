// The work of `label`: self-play into a folder, which runs with other weights, depths or seeds may share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "base/shard.h"
#include "train/game_training.h"

namespace cornerstone::train {

// The unit of resuming and of sharding.
constexpr int kGamesPerFile = 500;

struct LabelJob {
  NetKind net = nullptr;
  std::optional<Weights> weights;  // none for a first round
  std::filesystem::path folder;
  int games = 0;
  LabelSettings settings;
  std::uint64_t seed = 1;
  Shard shard;
};

// Writes those of the shard's files that are not there yet. Throws a bad-file Error.
void run_labelling(const LabelJob& job);

}  // namespace cornerstone::train
