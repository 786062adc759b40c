#include "train/self_play_job.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/progress.h"
#include "base/text.h"

namespace cornerstone::train {
namespace {

void play_round(Training& training, int round, const Shard& shard) {
  ProgressBar bar(training.chunks(round));
  for (int chunk = 0; chunk < training.chunks(round); ++chunk) {
    bar.show(chunk, fmt::format("round {}: self-play", round + 1));
    if (shard.takes(chunk)) training.play_chunk(round, chunk);
  }
}

}  // namespace

void run_self_play(const Trainer& trainer, const SelfPlayJob& job,
                   const std::function<void(std::string_view)>& print) {
  Training training(trainer, job.settings);
  const int rounds = std::min(job.last_round, training.rounds());
  for (int round = training.next_round(); round < rounds; ++round) {
    play_round(training, round, job.shard.value_or(Shard()));
    if (job.shard) return;
    const RoundSummary summary = training.fit(round);
    print(fmt::format("round {} of {} positions {} held-out error {:.1f} cpu seconds {:.0f}\n", round + 1,
                      training.rounds(), summary.samples, summary.held_out_error, training.cpu_seconds()));
  }
  print(fmt::format("weights {}\n", printable(text_of(training.weights_path(rounds - 1)))));
}

}  // namespace cornerstone::train
