#include "train/game_training.h"

#include <array>

#include "base/error.h"
#include "games/ugolki/eval/accumulator.h"
#include "games/ugolki/module.h"
#include "games/ugolki/rules.h"
#include "games/ugolki/train/float_net.h"
#include "games/ugolki/train/labels.h"
#include "games/ugolki/train/self_play.h"

namespace cornerstone::ugolki {
namespace {

// Many quick rounds carry the results back to the opening; then slower ones refine the labels.
struct Stage {
  int rounds;
  int games;
  int nodes;  // a move
  int rounds_fitted;
  double passes;
  int learning_rate_percent;
};

using Stages = std::array<Stage, 4>;
constexpr Stages kForRaces = {{
    {1, 4000, 1, 1, 4, 50},
    {9, 2000, 400, 2, 2, 33},
    {4, 5000, 1000, 3, 2, 25},
    {8, 10'000, 2000, 6, 2, 20},
}};
// The worth of a wall takes more rounds to reach the opening.
constexpr Stages kForWalls = {{
    {1, 4000, 1, 1, 4, 50},
    {15, 2000, 400, 3, 2, 33},
    {8, 5000, 1000, 5, 2, 25},
    {9, 10'000, 2000, 10, 1, 20},
}};

std::vector<train::Round> recipe(NetKind net) {
  constexpr int kLambdaPercent = 75;
  std::vector<train::Round> rounds;
  for (const Stage& stage : layout_judged_by(net).invites_walls ? kForWalls : kForRaces) {
    const train::Round round = {.games = stage.games,
                                .label = {.nodes = stage.nodes},
                                .rounds_fitted = stage.rounds_fitted,
                                .fit = {stage.passes, stage.learning_rate_percent, kLambdaPercent}};
    rounds.insert(rounds.end(), stage.rounds, round);
  }
  return rounds;
}

Settings usual_settings(NetKind net, const Layout& layout) {
  return {.layout = &layout, .overstay = net == layout.net ? Overstay::first : Overstay::count};
}

NetKind net_named(std::string_view text) {
  const RulesPtr rules = make_rules(&kModule, text);
  const NetKind net = net_for(*rules, rules->start());
  const UgolkiRules usual(usual_settings(net, *settings_of(*rules).layout));
  if (rules->settings_text() == usual.settings_text()) return net;
  throw Error(ErrorCode::bad_argument, "--rules is one of " + layout_names(", ") +
                                           ", or \"16 overstay count\": a net serves every other setting");
}

std::vector<train::Sample> play_for(NetKind net, const std::optional<Weights>& weights,
                                    const train::LabelSettings& settings, int games, std::uint64_t seed) {
  const Settings usual = usual_settings(net, layout_judged_by(net));
  std::vector<train::Sample> samples = play_games(usual, weights, settings, games, seed);
  // Level 2's scores are of no use, so the results alone give the first labels.
  if (!weights) blend_with_later_labels(samples, 1);
  return samples;
}

bool accepts(NetKind net, const train::Sample& sample) {
  const int men = layout_judged_by(net).men();
  return count(sample.mover) == men && count(sample.waiting) == men;
}

std::vector<Symmetry> symmetries(NetKind net) {
  if (layout_judged_by(net).is_symmetric()) return {0, kTransposition};
  return {0};
}

std::unique_ptr<train::Learner> make_learner(const Weights& start, bool is_fresh) {
  return from_active_level<LearnerBuild>(start, is_fresh);
}

// The net judges for the side that has just moved, so that side passes into the sample's position.
double residual(const Weights& weights, const train::Sample& sample) {
  const Net& net = weights.as<Net>();
  Accumulator sums;
  sums.move_to(net, {.mover = sample.waiting, .waiting = sample.mover, .turn = opposite(sample.turn)},
               phases_of(sample));
  return 100 *
         squashed_residual(static_cast<float>(sums.lead_after(net, Move::pass())) / 100, lead_in(sample));
}

}  // namespace

const train::GameTraining& game_training() {
  static const train::GameTraining training = {.net_named = net_named,
                                               .recipe = recipe,
                                               .usual_labels = {.nodes = 6000, .plain_percent = 75},
                                               .play = play_for,
                                               .accepts = accepts,
                                               .blend_with_later_labels = blend_with_later_labels,
                                               .symmetries = symmetries,
                                               .make_learner = make_learner,
                                               .residual = residual};
  return training;
}

}  // namespace cornerstone::ugolki
