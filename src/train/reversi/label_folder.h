// Deep labels on disk. They are positions and scores, so they serve a net of any shape.
#pragma once

#include <filesystem>
#include <vector>

#include "train/reversi/deep_games.h"

namespace cornerstone::reversi {

// One run of labelling. Runs with other weights, depths or seeds may share its folder.
class Labelling {
 public:
  static constexpr int kGamesPerChunk = 500;

  Labelling(std::filesystem::path folder, Weights weights, const LabelDepth& depth, std::uint64_t seed,
            int games);

  int chunks() const { return (games_ + kGamesPerChunk - 1) / kGamesPerChunk; }
  // Does nothing if the chunk is there already.
  void play_chunk(int chunk) const;

 private:
  std::filesystem::path folder_;
  Weights weights_;
  LabelDepth depth_;
  int games_;
  std::uint64_t run_;
};

struct Labels {
  std::vector<train::Sample> samples;  // in the order of play
  double cpu_seconds = 0;
};

// Adds all that the folder holds. Throws a bad-file Error, also if it holds none.
void read_labels(const std::filesystem::path& folder, Labels& labels);

}  // namespace cornerstone::reversi
