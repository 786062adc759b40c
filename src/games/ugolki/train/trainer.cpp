// The recipe for Ugolki's nets.
#include <algorithm>
#include <cmath>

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

void randomise(FloatNet& net, Random& random) {
  for (int row = 0; row <= FloatNet::kOutput; ++row) {
    for (float& weight : net.rows[row]) weight = static_cast<float>(0.3 * (random.fraction() - 0.5));
  }
}

// The farthest from zero that a hidden unit's sum can get.
float reach_of_unit(const FloatNet& net, int unit, int men) {
  float highest = 0, lowest = 0;
  for (const auto [first, size, on] :
       {std::array{Net::kOwnMen, kSquares, men}, std::array{Net::kEnemyMen, kSquares, men},
        std::array{Net::kPhases, kPhaseCount, 1}}) {
    std::vector<float> weights;
    for (int input = first; input < first + size; ++input) weights.push_back(net.rows[input][unit]);
    std::ranges::sort(weights);
    for (int i = 0; i < on; ++i) lowest += weights[i], highest += weights[size - 1 - i];
  }
  return std::max(highest, -lowest);
}

void round_to_integers(const FloatNet& from, int men, Net& to) {
  constexpr float kRoom = 32700, kFinestScale = 4096;
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    const float scale = std::min(kFinestScale, kRoom / reach_of_unit(from, unit, men));
    const float output_scale = Net::kOneMove / (scale * scale / (1 << 15));
    const float output = std::clamp(from.rows[FloatNet::kOutput][unit] * output_scale, -kRoom, kRoom);
    to.output[unit] = static_cast<std::int16_t>(std::lround(output));
    for (int input = 0; input < Net::kInputs; ++input) {
      to.hidden[input][unit] = static_cast<std::int16_t>(std::lround(from.rows[input][unit] * scale));
    }
  }
  for (int input = 0; input < Net::kInputs; ++input) {
    to.direct[input] =
        static_cast<std::int32_t>(std::lround(from.rows[FloatNet::kDirect][input] * Net::kOneMove));
  }
  for (int window = 0; window < kWindows; ++window) {
    std::ranges::transform(from.windows[window], to.windows[window].begin(), [](float moves) {
      return static_cast<std::int8_t>(std::clamp(std::lround(100 * moves), -127L, 127L));
    });
  }
}

void transpose_some(std::vector<train::Sample>& samples, Random& random) {
  for (train::Sample& sample : samples) {
    if (random.chance(50)) continue;
    sample.mover = transpose(sample.mover);
    sample.waiting = transpose(sample.waiting);
  }
}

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
      train::restore(*net, state);
    }
    const auto rate_before = [&](int pass) {
      return stage.rate * (1 - static_cast<float>(pass) / static_cast<float>(stage.passes));
    };
    for (int pass = 0; pass < stage.passes; ++pass) {
      random.shuffle(samples);
      if (layout_.is_symmetric()) transpose_some(samples, random);
      from_active_level<UgolkiFitBuild>(*net, Pass{samples, rate_before(pass), rate_before(pass + 1)});
    }
    const double error = from_active_level<UgolkiFitBuild>(*net, Pass{held_out, 0, 0});
    const auto rounded = std::make_unique<Net>();
    round_to_integers(*net, layout_.men(), *rounded);
    return {Weights::copy_of(kind(), *rounded), std::string(bytes_of(*net)), 100 * error};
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

train::DeepTrainer make_deep_trainer(std::string_view rules) {
  return {.kind = layout_to_train(rules).net, .counts_nodes = true, .play = label_games, .refit = nullptr};
}

}  // namespace

const train::GameTraining& game_training() {
  static constexpr train::GameTraining kTraining = {make_trainer, make_deep_trainer};
  return kTraining;
}

}  // namespace cornerstone::ugolki
