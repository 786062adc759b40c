#include "train/recipe.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/checksum.h"
#include "base/error.h"
#include "base/files.h"
#include "base/random.h"
#include "base/system.h"
#include "base/text.h"
#include "train/fitting.h"
#include "train/label_folder.h"
#include "train/labelling.h"
#include "train/weights_files.h"
#include "train/work_file.h"

namespace cornerstone::train {
namespace {

// Rounds count from 1. Each leaves a folder of labels, a state and weights. A state says which run made the
// round, and in how much time; that of round 0 marks the folder as the run's own.
class Rounds {
 public:
  explicit Rounds(const RecipeJob& job)
      : job_(job),
        recipe_(training_of(job.net).recipe(job.net)),
        run_(checksum(fmt::format("{} {} {}", name_of(job.net), job.seed, job.effort_percent))) {}

  int size() const { return static_cast<int>(recipe_.size()); }

  std::filesystem::path weights_path(int round) const { return path_of(round, ".weights"); }

  // The last round that has been fitted. Refuses another run's folder.
  int resume() const {
    int round = size();
    while (round > 0 && !(exists(state_path(round)) && exists(weights_path(round)))) --round;
    if (exists(state_path(round)) && read_work(state_path(round)).run != run_) {
      throw Error(ErrorCode::bad_file,
                  quoted_path(job_.folder) +
                      " belongs to a run with another game, seed or effort; choose another --out");
    }
    if (!exists(state_path(round))) {
      open_label_folder(job_.folder, job_.net);
      write_state(0, 0);
    }
    return round;
  }

  void label(int round) const {
    const Round& plan = recipe_[round - 1];
    const std::int64_t games = std::int64_t{plan.games} * job_.effort_percent / 100;
    run_labelling({.net = job_.net,
                   .weights = weights_before(round),
                   .folder = path_of(round),
                   .games = static_cast<int>(games),
                   .settings = plan.label,
                   .seed = scramble(job_.seed) + round,
                   .shard = job_.shard.value_or(Shard())});
  }

  // Returns the line that tells of it.
  std::string fit(int round) const {
    const double began = process_cpu_seconds();
    const Round& plan = recipe_[round - 1];
    const Weights start = weights_before(round).value_or(Weights::embedded(job_.net));
    FitSettings settings = plan.fit;
    settings.is_fresh = round == 1;
    std::vector<std::filesystem::path> folders;
    for (int from = std::max(1, round + 1 - plan.rounds_fitted); from <= round; ++from)
      folders.push_back(path_of(from));
    const auto [positions, labelling_seconds] = size_and_cost_of(folders.back());
    if (!training_of(job_.net).is_trainable(start)) {
      // A new net takes over from one of an older design, and learns from every round.
      settings.is_fresh = true;
      settings.passes = FitSettings().passes;
      settings.learning_rate_percent = kFreshLearningRatePercent;
      folders = {job_.folder};
    }

    const Fit result = train::fit(start, read_labels(folders, job_.net).samples, positions, settings);
    const double spent =
        read_work(state_path(round - 1)).cpu_seconds + labelling_seconds + process_cpu_seconds() - began;
    write_state(round, spent);
    write_new_weights(weights_path(round), result.weights);
    return fmt::format("round {} of {} positions {} held-out error {:.1f} cpu seconds {:.0f}\n", round,
                       size(), positions, result.error_after, spent);
  }

 private:
  std::filesystem::path path_of(int round, std::string_view extension = {}) const {
    return job_.folder / fmt::format("{}{:02}{}", kRoundPrefix, round, extension);
  }
  std::filesystem::path state_path(int round) const { return path_of(round, ".state"); }

  std::optional<Weights> weights_before(int round) const {
    return round == 1 ? std::nullopt : std::optional(load_weights(weights_path(round - 1), job_.net));
  }

  std::pair<std::size_t, double> size_and_cost_of(const std::filesystem::path& folder) const {
    const Labels labels = read_labels({&folder, 1}, job_.net);
    return {labels.samples.size(), labels.cpu_seconds};
  }

  void write_state(int round, double cpu_seconds) const {
    write_work(state_path(round),
               {.net = std::string(name_of(job_.net)), .run = run_, .cpu_seconds = cpu_seconds});
  }

  const RecipeJob& job_;
  std::vector<Round> recipe_;
  std::uint64_t run_;
};

}  // namespace

void run_recipe(const RecipeJob& job, const std::function<void(std::string_view)>& print) {
  const Rounds rounds(job);
  const int last = std::min(job.last_round, rounds.size());
  for (int round = rounds.resume() + 1; round <= last; ++round) {
    check_new_weights(rounds.weights_path(round));
    rounds.label(round);
    if (job.shard) return;
    print(rounds.fit(round));
  }
  print(fmt::format("weights {}\n", printable(text_of(rounds.weights_path(last)))));
}

}  // namespace cornerstone::train
