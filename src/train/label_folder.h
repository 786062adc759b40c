// Deep labels on disk. They are positions and scores, so they serve a net of any shape.
#pragma once

#include <filesystem>
#include <vector>

#include "train/deep_trainer.h"

namespace cornerstone::train {

// One run of labelling. Runs with other weights, depths or seeds may share its folder.
class Labelling {
 public:
  static constexpr int kGamesPerChunk = 500;

  Labelling(const DeepTrainer& trainer, std::filesystem::path folder, Weights weights,
            const LabelDepth& depth, std::uint64_t seed, int games);

  int chunks() const { return (games_ + kGamesPerChunk - 1) / kGamesPerChunk; }
  // Does nothing if the chunk is there already.
  void play_chunk(int chunk) const;

 private:
  const DeepTrainer& trainer_;
  std::filesystem::path folder_;
  Weights weights_;
  LabelDepth depth_;
  int games_;
  std::uint64_t run_;
};

struct Labels {
  std::vector<Sample> samples;  // in the order of play
  double cpu_seconds = 0;
};

// Adds all that the folder holds. Throws a bad-file Error, also if it holds none.
void read_labels(const std::filesystem::path& folder, NetKind kind, Labels& labels);

}  // namespace cornerstone::train
