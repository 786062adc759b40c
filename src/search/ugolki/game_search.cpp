#include "search/game_search.h"

#include <algorithm>

#include "search/ugolki/diagonals.h"
#include "search/ugolki/plain_style.h"
#include "search/ugolki/race.h"

namespace cornerstone {
namespace {

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return from_active_level<UgolkiWorkerBuild>(setup);
}

int moves_left(const Position& position) {
  constexpr int kStepsPerMove = 3, kFewest = 8;
  return std::max(kFewest, ugolki::steps_left(position, position.turn) / kStepsPerMove);
}

}  // namespace

const GameSearch& ugolki_search() {
  static const GameSearch search = {.make_worker = make_worker,
                                    .shortcut = ugolki::solve_race,
                                    .moves_left = moves_left,
                                    .expert_nodes = 10'000'000,
                                    .skill_depths = {2, 3, 4, 6, 8},
                                    .skill_margin = 10,
                                    .plain = ugolki::plain_style()};
  return search;
}

}  // namespace cornerstone
