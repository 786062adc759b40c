#include "search/game_search.h"

#include <algorithm>
#include <array>

#include "core/images.h"
#include "games/ugolki/eval/plain.h"
#include "games/ugolki/rules.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/evaluator.h"
#include "games/ugolki/search/parameters.h"
#include "games/ugolki/search/plain_style.h"
#include "games/ugolki/search/race.h"
#include "games/ugolki/search/rated_style.h"
#include "games/ugolki/search/worker_build.h"

namespace cornerstone::ugolki {
namespace {

constexpr std::array<BenchWorkload, 2> kBench = {{
    {.settings = "9", .limits = {.depth = 25}, .plies = {4, 16, 28, 40}},
    {.settings = "12", .limits = {.depth = 25}, .plies = {4, 18, 32, 46}},
}};

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return from_active_level<WorkerBuild>(setup);
}

// The hand-written cost only ever falls with such moves, so they cannot go in circles.
Progress progress(const Task& task) {
  const PlainEvaluation& evaluation = plain_evaluation_for(task.position);
  Progress progress{task.moves, kProgressMargin};
  std::erase_if(progress.moves, [&](Move move) { return evaluation.gain(task.position.turn, move) <= 0; });
  return progress;
}

bool keeps_rules(const Position& position, Symmetry symmetry) {
  const Bitboard home = implied_layout(position).white_home;
  return image_of(home, symmetry) == home;
}

std::optional<Original> original_of(const Rules& rules, const Position& position) {
  if (!is_transposed(layout_of(rules, position))) return std::nullopt;
  Settings settings = settings_of(rules);
  settings.layout = &implied_layout(position);
  return Original{std::make_shared<UgolkiRules>(settings), kTransposition};
}

// The net judges a position for the side that has just moved, so that side is given a pass to make.
int static_evaluation(const Rules& rules, const Position& position, const Weights& weights) {
  if (const std::optional<Original> original = original_of(rules, position))
    return static_evaluation(*original->rules, image_of(position, original->symmetry), weights);
  const Position before{position.waiting, position.mover, position.ply - 1, opposite(position.turn)};
  Accumulator sums;
  sums.move_to(weights.as<Net>(), before, phases_at(position.ply, Mechanics(settings_of(rules), position)));
  return reply_owed(before) - sums.lead_after(weights.as<Net>(), Move::pass());
}

constexpr Shortcut kRace = {solve_race, is_better_than_racing};

int moves_left(const Position& position) {
  return std::max(kFewestMovesLeft, steps_left(position, position.turn) / kStepsPerMove);
}

}  // namespace

const GameSearch& game_search() {
  static const GameSearch search = {.make_worker = make_worker,
                                    .shortcut = &kRace,
                                    .progress = progress,
                                    .keeps_rules = keeps_rules,
                                    .original_of = original_of,
                                    .moves_left = moves_left,
                                    .expert_nodes = 2'000'000,
                                    .skill_depths = {2, 3, 4, 6, 8},
                                    .skill_margin = 10,
                                    .plain = plain_style(),
                                    .rated = &rated_style(),
                                    .bench = kBench,
                                    .evaluate = static_evaluation};
  return search;
}

}  // namespace cornerstone::ugolki
