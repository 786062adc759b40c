// Takes a trainer through its rounds. All progress lives in one folder, so a run resumes where it stopped.
#pragma once

#include <filesystem>

#include "train/trainer.h"

namespace cornerstone::train {

struct TrainingSettings {
  std::filesystem::path folder;
  std::uint64_t seed = 1;
  int effort_percent = 100;  // of each chunk's games
};

struct RoundSummary {
  std::size_t samples;
  double held_out_error;
};

class Training {
 public:
  Training(const Trainer& trainer, TrainingSettings settings);

  int rounds() const { return static_cast<int>(plan_.size()); }
  int chunks(int round) const { return plan_[round].chunks; }
  // The first round that has not been fitted; `rounds()` if all have.
  int next_round() const;

  // Does nothing if the chunk is there already. Earlier rounds must have been fitted.
  void play_chunk(int round, int chunk);
  // All the round's chunks must be there.
  RoundSummary fit(int round);

  std::filesystem::path weights_path(int round) const;
  // Spent on the rounds fitted so far, on whatever machines.
  double cpu_seconds() const;

 private:
  std::filesystem::path chunk_path(int round, int chunk) const;
  std::filesystem::path state_path(int round) const;

  const Trainer& trainer_;
  TrainingSettings settings_;
  std::vector<RoundPlan> plan_;
  std::uint64_t recipe_;
};

}  // namespace cornerstone::train
