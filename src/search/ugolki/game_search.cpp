#include "search/game_search.h"

#include <algorithm>

#include "eval/ugolki/plain.h"
#include "search/ugolki/diagonals.h"
#include "search/ugolki/plain_style.h"
#include "search/ugolki/race.h"

namespace cornerstone {
namespace {

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return from_active_level<UgolkiWorkerBuild>(setup);
}

// The hand-written cost only ever falls with such moves, so they cannot go in circles.
Progress progress(const Task& task) {
  constexpr int kAboutEqual = 8;
  const ugolki::PlainEvaluation& evaluation = ugolki::plain_evaluation_for(task.position);
  Progress progress{task.moves, kAboutEqual};
  std::erase_if(progress.moves, [&](Move move) { return evaluation.gain(task.position.turn, move) <= 0; });
  return progress;
}

bool keeps_rules(const Position& position, Symmetry symmetry) {
  const Bitboard home = ugolki::home_of(Side::white, ugolki::army_size(position));
  return image_of(home, symmetry) == home;
}

int moves_left(const Position& position) {
  constexpr int kStepsPerMove = 3, kFewest = 8;
  return std::max(kFewest, ugolki::steps_left(position, position.turn) / kStepsPerMove);
}

}  // namespace

const GameSearch& ugolki_search() {
  static const GameSearch search = {.make_worker = make_worker,
                                    .shortcut = ugolki::solve_race,
                                    .progress = progress,
                                    .keeps_rules = keeps_rules,
                                    .moves_left = moves_left,
                                    .expert_nodes = 5'000'000,
                                    .skill_depths = {2, 3, 4, 6, 8},
                                    .skill_margin = 10,
                                    .plain = ugolki::plain_style()};
  return search;
}

}  // namespace cornerstone
