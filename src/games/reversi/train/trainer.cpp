// The recipe for Reversi's net: ever more self-play, each round with the net that the last one fitted.
#include "base/error.h"
#include "games/reversi/module.h"
#include "games/reversi/train/calibration.h"
#include "games/reversi/train/deep_games.h"
#include "games/reversi/train/float_net.h"
#include "games/reversi/train/refit.h"
#include "games/reversi/train/self_play.h"
#include "train/game_training.h"

namespace cornerstone::reversi {
namespace {

using train::RoundPlan;

struct Round {
  RoundPlan plan;
  Effort effort;
  double passes;  // over the samples
  float pace;
  int calibration_positions = 0;  // for each stage of the game; with none, the net prunes nothing
};

// The last round learns nothing: it measures the sigmas, which are all that depends on the engine's search.
constexpr auto kRounds = std::to_array<Round>({
    {{1, 6000, 0}, {1, 8, 1.0}, 1, 1},
    {{1, 6000, 1}, {1, 8, 1.0}, 1, 1},
    {{2, 6000, 2}, {1, 9, 0.95}, 1, 1},
    {{2, 6000, 3}, {1, 9, 0.9}, 1, 1},
    {{4, 5000, 4}, {2, 10, 0.9}, 1, 1},
    {{6, 5000, 5}, {2, 10, 0.85}, 1, 1},
    {{10, 4000, 6}, {2, 10, 0.8}, 1, 1},
    {{20, 4000, 7}, {2, 10, 0.8}, 1.5, 1},
    {{35, 4000, 8}, {2, 10, 0.75}, 1.5, 0.8F},
    {{55, 4000, 8}, {2, 10, 0.75}, 1.2, 0.8F},
    {{85, 4000, 9}, {2, 11, 0.7}, 1.2, 0.7F},
    {{120, 4000, 10}, {2, 11, 0.7}, 1.1, 0.7F},
    {{150, 4000, 11}, {2, 11, 0.7}, 1.1, 0.6F},
    {{170, 4000, 11}, {2, 11, 0.7}, 1.6, 0.6F},
    {{100, 1000, 14}, {4, 13, 0.7}, 1, 0.3F},
    {{200, 1000, 14}, {4, 13, 0.7}, 1.5, 0.35F},
    {{2, 4000, 16}, {2, 11, 0.7}, 0, 0, 200},
});

class ReversiTrainer final : public train::Trainer {
 public:
  NetKind kind() const override { return kNet; }

  std::vector<RoundPlan> plan() const override {
    std::vector<RoundPlan> plans;
    plans.reserve(std::size(kRounds));
    for (const Round& round : kRounds) plans.push_back(round.plan);
    return plans;
  }

  std::vector<train::Sample> play(int round, int games, std::uint64_t seed,
                                  const std::optional<Weights>& latest) const override {
    // The first round's net thinks every position even.
    const Weights weights = latest ? *latest : Weights::copy_of(kind(), *std::make_unique<Net>());
    return from_active_level<SelfPlayBuild>(weights.as<Net>(), kRounds[round].effort, games, seed);
  }

  train::Fit fit(int round, std::vector<train::Sample> samples, std::span<const train::Sample> held_out,
                 std::string_view state) const override {
    const Round& recipe = kRounds[round];
    const auto seed = static_cast<std::uint64_t>(round);
    const auto net = std::make_unique<FloatNet>();
    if (state.empty()) {
      randomise(*net, seed);
    } else {
      train::restore(*net, state);
    }

    Random(seed).shuffle(samples);
    const auto steps = static_cast<std::uint64_t>(recipe.passes * static_cast<double>(samples.size()));
    if (!samples.empty()) from_active_level<DescentBuild>(*net, Schedule{samples, steps, recipe.pace, seed});

    const auto rounded = std::make_unique<Net>();
    round_into(*rounded, *net);
    calibrate(*rounded, held_out, recipe.calibration_positions);
    return {Weights::copy_of(kind(), *rounded), std::string(bytes_of(*net)), error_on(*rounded, held_out)};
  }
};

std::vector<train::Sample> label_games(const Weights& weights, const train::LabelDepth& depth, int games,
                                       std::uint64_t seed) {
  if (!depth.is_quick) return play_deep_games(weights, depth, games, seed);
  if (depth.solved_empties > Effort::kMostSolvedEmpties) {
    throw Error(ErrorCode::bad_argument,
                "with --quick, --exact must be at most " + std::to_string(Effort::kMostSolvedEmpties));
  }
  constexpr double kLambda = 0.8;
  return from_active_level<SelfPlayBuild>(weights.as<Net>(),
                                          Effort{depth.depth, depth.solved_empties, kLambda}, games, seed);
}

void refuse_any(std::string_view rules) {
  if (!rules.empty())
    throw Error(ErrorCode::bad_argument, "Reversi takes no --rules: one net serves every setting");
}

std::unique_ptr<train::Trainer> make_trainer(std::string_view rules) {
  refuse_any(rules);
  return std::make_unique<ReversiTrainer>();
}

train::DeepTrainer make_deep_trainer(std::string_view rules) {
  refuse_any(rules);
  return {.kind = kNet,
          .label_limit = train::LabelLimit::depth,
          .has_probcut = true,
          .play = label_games,
          .refit = refit};
}

}  // namespace

const train::GameTraining& game_training() {
  static constexpr train::GameTraining kTraining = {
      .make_trainer = make_trainer, .make_deep_trainer = make_deep_trainer, .is_labelled_by_default = true};
  return kTraining;
}

}  // namespace cornerstone::reversi
