#include <fmt/format.h>

#include <algorithm>

#include "base/files.h"
#include "base/progress.h"
#include "base/shard.h"
#include "cli/subcommand.h"
#include "train/game_training.h"
#include "train/training.h"

namespace cornerstone::cli {
namespace {

class Train final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    constexpr int kMost = 100'000;
    arguments.value("--game", "ugolki|reversi", "Whose net to train (default: ugolki)",
                    [this](std::string_view name) { game_ = parse_game_kind(name); });
    arguments.text("--rules", "9|12", "Ugolki's army; each has a net of its own (default: 9)", rules_);
    arguments
        .value("--out", "DIR", "The folder for samples and weights; a run resumes from it",
               [this](std::string_view path) { settings_.folder = path_from_text(path); })
        .required();
    arguments.integer("--rounds", "N", "Stop after this round (default: the whole recipe)", last_round_, 1,
                      kMost);
    arguments.integer("--effort", "PERCENT", "Scale the number of games (default: 100)",
                      settings_.effort_percent, 1, kMost);
    arguments.integer("--seed", "N", "Seed of the self-play (default: 1)", settings_.seed, 0,
                      std::numeric_limits<std::int64_t>::max());
    arguments.value("--shard", "I/N", "Play only this share of the next round's games, and fit nothing",
                    [this](std::string_view text) { shard_ = parse_shard(text); });
  }

  int run() override {
    const std::unique_ptr<train::Trainer> trainer = make_trainer();
    train::Training training(*trainer, settings_);
    const int rounds = std::min(last_round_, training.rounds());
    for (int round = training.next_round(); round < rounds; ++round) {
      play(training, round);
      if (shard_) return kExitSuccess;
      const train::RoundSummary summary = training.fit(round);
      fmt::print("round {} of {} positions {} held-out error {:.1f} cpu seconds {:.0f}\n", round + 1,
                 training.rounds(), summary.samples, summary.held_out_error, training.cpu_seconds());
      std::fflush(stdout);
    }
    fmt::print("weights {}\n", printable(text_of(training.weights_path(rounds - 1))));
    return kExitSuccess;
  }

 private:
  std::unique_ptr<train::Trainer> make_trainer() const {
    if (game_->training == nullptr) throw UsageError(fmt::format("{} has no net to train", name_of(game_)));
    std::unique_ptr<train::Trainer> trainer;
    apply_flags([&] { trainer = game_->training().make_trainer(rules_); });
    return trainer;
  }

  void play(train::Training& training, int round) const {
    ProgressBar bar(training.chunks(round));
    for (int chunk = 0; chunk < training.chunks(round); ++chunk) {
      bar.show(chunk, fmt::format("round {}: self-play", round + 1));
      if (!shard_ || shard_->takes(chunk)) training.play_chunk(round, chunk);
    }
  }

  GameKind game_ = default_game();
  std::string rules_;
  train::TrainingSettings settings_;
  int last_round_ = std::numeric_limits<int>::max();
  std::optional<Shard> shard_;
};

const Registration<Train> kTrain("train", "Train an evaluation from nothing, by self-play");

}  // namespace
}  // namespace cornerstone::cli
