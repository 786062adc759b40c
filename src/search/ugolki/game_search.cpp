#include "search/game_search.h"

#include <algorithm>

#include "eval/ugolki/plain.h"
#include "games/ugolki/rules.h"
#include "search/ugolki/diagonals.h"
#include "search/ugolki/plain_style.h"
#include "search/ugolki/race.h"

namespace cornerstone {
namespace {

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return from_active_level<UgolkiWorkerBuild>(setup);
}

// Two experts can hold each other's stragglers for ever. A usual game is over by move 45, so from move 50 on,
// each makes progress if it can, unless the move limit is about to decide.
std::vector<Move> moves_against_stalling(const Rules& rules, const Task& task) {
  constexpr int kStalledFromPly = 100, kMovesBeforeLimit = 5;
  const Position& position = task.position;
  const std::optional<int> limit = ugolki::settings_of(rules).move_limit;
  if (position.ply < kStalledFromPly || ugolki::armies_have_passed(position)) return {};
  if (limit && position.ply / 2 + kMovesBeforeLimit >= *limit) return {};
  const ugolki::PlainEvaluation evaluation(ugolki::army_size(position));
  std::vector<Move> moves = task.moves;
  std::erase_if(moves, [&](Move move) { return evaluation.gain(position.turn, move) <= 0; });
  return moves;
}

int moves_left(const Position& position) {
  constexpr int kStepsPerMove = 3, kFewest = 8;
  return std::max(kFewest, ugolki::steps_left(position, position.turn) / kStepsPerMove);
}

}  // namespace

const GameSearch& ugolki_search() {
  static const GameSearch search = {.make_worker = make_worker,
                                    .shortcut = ugolki::solve_race,
                                    .moves_against_stalling = moves_against_stalling,
                                    .moves_left = moves_left,
                                    .expert_nodes = 5'000'000,
                                    .skill_depths = {2, 3, 4, 6, 8},
                                    .skill_margin = 10,
                                    .plain = ugolki::plain_style()};
  return search;
}

}  // namespace cornerstone
