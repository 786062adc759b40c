#include "train/training.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/checksum.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/random.h"
#include "base/system.h"
#include "train/work_file.h"

namespace cornerstone::train {

Training::Training(const Trainer& trainer, TrainingSettings settings)
    : trainer_(trainer),
      settings_(std::move(settings)),
      plan_(trainer.plan()),
      recipe_(checksum(
          fmt::format("{} {} {}", name_of(trainer.kind()), settings_.seed, settings_.effort_percent))) {}

std::filesystem::path Training::chunk_path(int round, int chunk) const {
  return settings_.folder / fmt::format("round-{:02}", round + 1) / fmt::format("{:04}.samples", chunk + 1);
}

std::filesystem::path Training::state_path(int round) const {
  return settings_.folder / fmt::format("round-{:02}.state", round + 1);
}

std::filesystem::path Training::weights_path(int round) const {
  return settings_.folder / fmt::format("round-{:02}.weights", round + 1);
}

int Training::next_round() const {
  int round = 0;
  while (round < rounds() && exists(state_path(round)) && exists(weights_path(round))) ++round;
  if (round > 0) read_work(state_path(round - 1), recipe_);  // refuses another run's folder
  return round;
}

double Training::cpu_seconds() const {
  const int fitted = next_round();
  return fitted == 0 ? 0 : read_work(state_path(fitted - 1), recipe_).cpu_seconds;
}

void Training::play_chunk(int round, int chunk) {
  const std::filesystem::path path = chunk_path(round, chunk);
  if (exists(path)) return;
  make_folder(path.parent_path());
  check_output(state_path(round), FileKind::training_data);
  check_output(weights_path(round), FileKind::net);
  const double began = process_cpu_seconds();
  const std::optional<Weights> latest =
      round == 0 ? std::nullopt : std::optional(Weights::load(weights_path(round - 1)));
  const int games = std::max(1, plan_[round].games_per_chunk * settings_.effort_percent / 100);
  const std::uint64_t seed = scramble(scramble(scramble(settings_.seed) + round) + chunk);
  const std::vector<Sample> samples = trainer_.play(round, games, seed, latest);
  write_work(path, recipe_, {bytes_of_samples(samples), process_cpu_seconds() - began});
}

RoundSummary Training::fit(int round) {
  const double began = process_cpu_seconds();
  const Work previous = round == 0 ? Work() : read_work(state_path(round - 1), recipe_);
  double spent = previous.cpu_seconds;
  std::vector<Sample> samples;
  std::size_t older = 0;
  for (int from = plan_[round].first_round_fitted; from <= round; ++from) {
    older = samples.size();
    for (int chunk = 0; chunk < chunks(from); ++chunk) {
      const Work work = read_work(chunk_path(from, chunk), recipe_);
      append_samples(samples, work.payload);
      if (from == round) spent += work.cpu_seconds;
    }
  }
  const std::size_t fresh = samples.size() - older;
  const std::vector<Sample> held_out = hold_out(samples, fresh);

  const Fit fit = trainer_.fit(round, std::move(samples), held_out, previous.payload);
  write_new_weights(weights_path(round), fit.weights);
  write_work(state_path(round), recipe_, {fit.state, spent + process_cpu_seconds() - began});
  return {fresh, fit.held_out_error};
}

}  // namespace cornerstone::train
