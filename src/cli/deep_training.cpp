// `label` and `fit`, which improve an existing Reversi net.
#include <fmt/format.h>

#include "base/files.h"
#include "base/progress.h"
#include "base/shard.h"
#include "base/system.h"
#include "cli/subcommand.h"
#include "train/game_training.h"
#include "train/label_folder.h"
#include "train/work_file.h"

namespace cornerstone::cli {
namespace {

// Of the first game that has one, since only one has.
const train::DeepTrainer& deep_trainer() {
  for (const GameKind game : all_games()) {
    if (game->training != nullptr && game->training().deep != nullptr) return *game->training().deep;
  }
  throw UsageError("no game can be trained on deep labels");
}

Weights starting_weights(const std::string& path) {
  const NetKind wanted = deep_trainer().kind;
  if (path.empty()) return Weights::embedded(wanted);
  Weights weights = Weights::load(path_from_text(path));
  if (weights.kind() == wanted) return weights;
  throw Error(ErrorCode::bad_file,
              fmt::format("{} holds a net for {}, not for {}", quoted_path(path_from_text(path)),
                          name_of(weights.kind()), name_of(wanted)));
}

class Label final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    constexpr int kMostGames = 1'000'000'000, kDeepest = 30;
    arguments.text("--out", "DIR", "The folder for the labels; a run resumes from it", folder_).required();
    arguments
        .integer("--games", "N", "How many games to play, of about 48 labels each", games_, 1, kMostGames)
        .required();
    arguments.text("--from", "FILE", "The weights that search (default: the built-in ones)", weights_);
    arguments.integer("--depth", "D", "The depth of each label's search (default: 8)", depth_.depth, 1,
                      kDeepest);
    arguments.integer("--exact", "N", "The empty squares from which labels are solved (default: 16)",
                      depth_.solved_empties, 0, kDeepest);
    arguments.integer("--seed", "N", "Seed of the self-play (default: 1)", seed_, 0,
                      std::numeric_limits<std::int64_t>::max());
    arguments.value("--shard", "I/N", "Play only this share of the games",
                    [this](std::string_view text) { shard_ = parse_shard(text); });
  }

  int run() override {
    const train::Labelling labelling(deep_trainer(), path_from_text(folder_), starting_weights(weights_),
                                     depth_, seed_, games_);
    ProgressBar bar(labelling.chunks());
    for (int chunk = 0; chunk < labelling.chunks(); ++chunk) {
      bar.show(chunk, "labelling");
      if (shard_.takes(chunk)) labelling.play_chunk(chunk);
    }
    bar.erase();
    fmt::print("labels {}\n", printable(folder_));
    return kExitSuccess;
  }

 private:
  std::string folder_;
  std::string weights_;
  int games_ = 0;
  train::LabelDepth depth_;
  std::uint64_t seed_ = 1;
  Shard shard_;
};

class Fit final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    constexpr int kMost = 10'000;
    arguments.texts("folders", "DIR", "Folders of labels", folders_).required();
    arguments.text("--out", "FILE", "The new weights file, which must not exist yet", out_).required();
    arguments.text("--from", "FILE", "The weights to go on from (default: the built-in ones)", weights_);
    arguments.integer("--passes", "N", "Passes over the labels (default: 2)", settings_.passes, 0, kMost);
    arguments.integer("--pace", "PERCENT", "Scale the learning rates (default: 30)", settings_.pace_percent,
                      1, kMost);
    arguments.integer("--lambda", "PERCENT", "The share of a label that comes from later play (default: 70)",
                      settings_.lambda_percent, 0, 100);
    arguments.integer("--calibrate", "N",
                      "Positions for each of ProbCut's sigmas; 0 keeps the old ones (default: 200)",
                      settings_.calibration_positions, 0, kMost);
  }

  int run() override {
    const std::filesystem::path out = path_from_text(out_);
    if (exists(out))
      throw Error(ErrorCode::bad_file, quoted_path(out) + " exists already; choose another --out");
    const Weights weights = starting_weights(weights_);
    train::Labels labels;
    for (const std::string& folder : folders_)
      train::read_labels(path_from_text(folder), weights.kind(), labels);
    fmt::print("positions {} cpu seconds {:.0f}\n", labels.samples.size(), labels.cpu_seconds);
    std::fflush(stdout);

    const train::Refit refit = deep_trainer().refit(weights, std::move(labels.samples), settings_);
    train::write_new_weights(out, refit.weights);
    fmt::print("held-out error {:.1f} was {:.1f} cpu seconds {:.0f}\nweights {}\n", refit.error_after,
               refit.error_before, process_cpu_seconds(), printable(out_));
    return kExitSuccess;
  }

 private:
  std::vector<std::string> folders_;
  std::string out_;
  std::string weights_;
  train::RefitSettings settings_;
};

const Registration<Label> kLabel("label", "Label Reversi positions by deep self-play, for fit");
const Registration<Fit> kFit("fit", "Improve a Reversi net with deep labels");

}  // namespace
}  // namespace cornerstone::cli
