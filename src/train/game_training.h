// What training needs of a game.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/symmetry.h"
#include "core/game_module.h"
#include "core/weights.h"
#include "train/learner.h"
#include "train/samples.h"

namespace cornerstone::train {

// A game limits each search either by nodes or by depth, and leaves the other at zero.
struct LabelSettings {
  int nodes = 0;
  int depth = 0;
  int solved_empties = 0;             // from here on, labels are exact
  bool is_quick = false;              // the games suit a shallow search
  int plain_percent = 0;              // of the games, which are played as in a match
  const Weights* opponent = nullptr;  // if given, it makes one side's moves
};

// For a net that knows nothing.
constexpr int kFreshLearningRatePercent = 100;

struct FitSettings {
  double passes = 2;               // over the labels
  int learning_rate_percent = 15;  // at the start
  int lambda_percent = 70;         // of each label that comes from later play
  bool is_fresh = false;           // it starts from random weights
  int calibration_positions = 0;   // for each stage of the game; with none, the net is not calibrated
};

// One step of the recipe that starts from nothing: `label` with the latest net, and then `fit`.
struct Round {
  int games;
  LabelSettings label;
  int rounds_fitted;  // the fit sees the labels of so many rounds, ending with this one
  FitSettings fit;
};

struct DistilSettings {
  int million_positions = 100;
  bool fits_forecasts = false;  // it keeps the large net, and fits the solver's forecasts anew
  int kilobytes = 400;          // of the file, roughly
  int calibration_positions = 0;
  // Told how many million are done, and the last million's root mean square error in hundredths.
  std::function<void(int, double)> on_progress;
};

// Each result depends on nothing but the arguments, so that any machine can take any share of the work.
struct GameTraining {
  // The net that `rules` names, or the default one if it is empty. Throws a bad-argument Error.
  NetKind (*net_named)(std::string_view rules);
  std::vector<Round> (*recipe)(NetKind);

  LabelSettings usual_labels;
  std::optional<LabelSettings> quick_labels;
  // Self-play with the engine's search. The samples are in the order of play. Without weights, a player that
  // knows nothing makes the first labels.
  std::vector<Sample> (*play)(NetKind, const std::optional<Weights>&, const LabelSettings&, int games,
                              std::uint64_t seed);
  // Whether that could have given the sample. No two nets accept all the samples of one game.
  bool (*accepts)(NetKind, const Sample&);

  // TD(lambda), on samples in the order of play.
  void (*blend_with_later_labels)(std::span<Sample>, double lambda);
  // Those under which a label holds.
  std::vector<Symmetry> (*symmetries)(NetKind);
  // A fresh learner takes from `start` only what is calibrated.
  std::unique_ptr<Learner> (*make_learner)(const Weights& start, bool is_fresh);
  // The net's static evaluation less the label, as the fit weighs it, in hundredths.
  double (*residual)(const Weights&, const Sample&);
  // Whether a learner can go on from these weights. A net of an older design only plays.
  bool (*is_trainable)(const Weights&) = [](const Weights&) { return true; };

  // Measures what the search must know of a net, on samples that it was not fitted to. May be null.
  Weights (*calibrate)(const Weights&, std::span<const Sample>, int positions_per_stage) = nullptr;
  int usual_calibration_positions = 0;

  // The content of a weights file with a small net, which has learned from this one. May be null.
  std::string (*distil)(const Weights&, const DistilSettings&) = nullptr;
};

// Throws a bad-argument Error if the game has no net.
const GameTraining& training_of(GameKind game);

GameKind game_of(NetKind net);
inline const GameTraining& training_of(NetKind net) { return training_of(game_of(net)); }

}  // namespace cornerstone::train
