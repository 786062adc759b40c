// The recipe for Ugolki's nets.
#include <algorithm>

#include "games/ugolki/module.h"
#include "games/ugolki/train/fitting.h"
#include "games/ugolki/train/labels.h"
#include "games/ugolki/train/self_play.h"
#include "train/game_training.h"

namespace cornerstone::ugolki {
namespace {

// Many quick rounds carry the results back to the opening; then slower ones refine the labels.
struct Stage {
  int rounds;
  int chunks;
  std::uint64_t nodes;  // a move
  int rounds_fitted;
  int passes;
  float rate;
};

constexpr int kGamesPerChunk = 500;
using Recipe = std::array<Stage, 4>;
constexpr Recipe kForRaces = {{
    {1, 8, 1, 1, 4, 3e-3F},
    {9, 4, 400, 2, 2, 2e-3F},
    {4, 10, 1000, 3, 2, 1.5e-3F},
    {8, 20, 2000, 6, 2, 1.2e-3F},
}};
// The worth of a wall takes more rounds to reach the opening.
constexpr Recipe kForWalls = {{
    {1, 8, 1, 1, 4, 3e-3F},
    {15, 4, 400, 3, 2, 2e-3F},
    {8, 10, 1000, 5, 2, 1.5e-3F},
    {9, 20, 2000, 10, 1, 1.2e-3F},
}};

class UgolkiTrainer final : public train::Trainer {
 public:
  explicit UgolkiTrainer(const Layout& layout)
      : layout_(layout), recipe_(layout.invites_walls ? kForWalls : kForRaces) {}

  NetKind kind() const override { return layout_.net; }

  std::vector<train::RoundPlan> plan() const override {
    std::vector<train::RoundPlan> rounds;
    for (const Stage& stage : recipe_) {
      for (int i = 0; i < stage.rounds; ++i) {
        const int first_fitted = std::max(0, static_cast<int>(rounds.size()) + 1 - stage.rounds_fitted);
        rounds.push_back({stage.chunks, kGamesPerChunk, first_fitted});
      }
    }
    return rounds;
  }

  std::vector<train::Sample> play(int round, int games, std::uint64_t seed,
                                  const std::optional<Weights>& latest) const override {
    constexpr double kLambda = 0.75;
    std::vector<train::Sample> samples = play_games(layout_, latest, stage_of(round).nodes, games, seed);
    // Level 2's scores are of no use, so the results alone give the first labels.
    blend_with_later_labels(samples, latest ? kLambda : 1);
    return samples;
  }

  train::Fit fit(int round, std::vector<train::Sample> samples, std::span<const train::Sample> held_out,
                 std::string_view state) const override {
    const Stage& stage = stage_of(round);
    Random random(round);
    const auto net = std::make_unique<FloatNet>();
    if (state.empty()) {
      randomise(*net, random);
    } else {
      restore_into(*net, state);
    }
    descend(*net, layout_, samples, stage.passes, stage.rate, random);
    return {rounded(*net, layout_), std::string(bytes_of(*net)), error_on(*net, held_out)};
  }

 private:
  const Stage& stage_of(int round) const {
    for (const Stage& stage : recipe_) {
      if (round < stage.rounds) return stage;
      round -= stage.rounds;
    }
    return recipe_.back();
  }

  const Layout& layout_;
  Recipe recipe_;
};

const Layout& layout_to_train(std::string_view rules) {
  const Layout* const layout = rules.empty() ? Settings().layout : find_layout(rules);
  if (layout != nullptr) return *layout_with(layout->men());
  throw Error(ErrorCode::bad_argument,
              "--rules is one of " + layout_names(", ") + ": a net serves every other setting");
}

std::unique_ptr<train::Trainer> make_trainer(std::string_view rules) {
  return std::make_unique<UgolkiTrainer>(layout_to_train(rules));
}

const Layout& layout_judged_by(const Weights& weights) {
  return *std::ranges::find(kLayouts, weights.kind(), &Layout::net);
}

std::vector<train::Sample> label_games(const Weights& weights, const train::LabelDepth& depth, int games,
                                       std::uint64_t seed) {
  return play_games(layout_judged_by(weights), weights, depth.nodes, games, seed);
}

train::Refit refit(const Weights& weights, std::vector<train::Sample> samples,
                   const train::RefitSettings& settings) {
  constexpr float kFullRate = 6e-3F;
  const Layout& layout = layout_judged_by(weights);
  blend_with_later_labels(samples, settings.lambda_percent / 100.0);
  const std::vector<train::Sample> held_out = train::hold_out(samples, samples.size());
  Random random(samples.size());
  const auto net = std::make_unique<FloatNet>();
  widen_into(*net, weights.as<Net>());
  const double error_before = error_on(*net, held_out);
  if (settings.is_fresh) {
    net->windows = {};
    net->rows = {};
    randomise(*net, random);
  }
  const float rate = kFullRate * static_cast<float>(settings.pace_percent) / 100;
  descend(*net, layout, samples, settings.passes, rate, random);
  return {rounded(*net, layout), error_before, error_on(*net, held_out)};
}

train::DeepTrainer make_deep_trainer(std::string_view rules) {
  return {.kind = layout_to_train(rules).net,
          .label_limit = train::LabelLimit::nodes,
          .play = label_games,
          .refit = refit};
}

}  // namespace

const train::GameTraining& game_training() {
  static constexpr train::GameTraining kTraining = {make_trainer, make_deep_trainer};
  return kTraining;
}

}  // namespace cornerstone::ugolki
