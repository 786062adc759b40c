#include "search/game_search.h"

#include <algorithm>
#include <array>

#include "games/reversi/eval/evaluate.h"
#include "games/reversi/module.h"
#include "games/reversi/search/parameters.h"
#include "games/reversi/search/plain_style.h"
#include "games/reversi/search/rated_style.h"
#include "games/reversi/search/worker_build.h"

namespace cornerstone::reversi {
namespace {

constexpr std::array<BenchWorkload, 2> kBench = {{
    {.limits = {.nodes = 1'000'000}, .plies = {8, 16, 24, 32}},
    {.limits = {.depth = 26}, .plies = {12, 26, 37, 39}, .solved_empties = 23},
}};

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return from_active_level<WorkerBuild>(setup);
}

int static_evaluation(const Rules& /*rules*/, const Position& position, const Weights& weights) {
  return estimate(weights.as<Net>(), position.mover, position.waiting);
}

std::unique_ptr<Prover> make_prover(const WorkerSetup& setup) {
  return from_active_level<ProverBuild>(setup);
}

int moves_left(const Position& position) {
  return std::max(2, (count(position.empty()) - kEmptiesWithNoTime) / 2);
}

}  // namespace

const GameSearch& game_search() {
  static const GameSearch search = {.make_worker = make_worker,
                                    .make_prover = make_prover,
                                    .keeps_rules = [](const Position&, Symmetry) { return true; },
                                    .moves_left = moves_left,
                                    .expert_nodes = 3'000'000,
                                    .skill_depths = {2, 3, 4, 6, 8},
                                    .skill_margin = 60,
                                    .plain = plain_style(),
                                    .rated = &rated_style(),
                                    .bench = kBench,
                                    .evaluate = static_evaluation};
  return search;
}

}  // namespace cornerstone::reversi
