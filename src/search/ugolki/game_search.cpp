#include "search/game_search.h"

#include <algorithm>

#include "games/ugolki/board.h"
#include "search/ugolki/plain_style.h"

namespace cornerstone {
namespace {

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return from_active_level<UgolkiWorkerBuild>(setup);
}

int moves_left(const Position& position) {
  constexpr int kStepsPerMove = 3, kFewest = 8;
  const Bitboard target = ugolki::target_of(position.turn, ugolki::army_size(position));
  int steps = 0;
  for (const Square man : SquaresOf(position.mover)) steps += ugolki::steps_to_far_corner(position.turn, man);
  for (const Square goal : SquaresOf(target)) steps -= ugolki::steps_to_far_corner(position.turn, goal);
  return std::max(kFewest, steps / kStepsPerMove);
}

}  // namespace

const GameSearch& ugolki_search() {
  static const GameSearch search = {.make_worker = make_worker,
                                    .moves_left = moves_left,
                                    .expert_nodes = 12'000'000,
                                    .skill_depths = {2, 3, 4, 6, 8},
                                    .skill_margin = 10,
                                    .plain = ugolki::plain_style()};
  return search;
}

}  // namespace cornerstone
