// Seeded Ugolki races.
#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "base/random.h"
#include "games/ugolki/jumps.h"

namespace cornerstone::test {

// An army, running toward h8, that so many random moves backward have taken from its target. It stays beyond
// the board's middle diagonal.
inline Bitboard army_behind_target(const ugolki::Layout& layout, int moves, Random& random) {
  Bitboard army = layout.target(Side::white);
  while (moves > 0) {
    const Square from = random.below(kSquares), to = random.below(kSquares);
    const bool is_backward = ugolki::squares_gained(Side::white, Move::between(from, to)) < 0;
    if (!has(army, from) || !is_backward || file_of(to) + rank_of(to) < 8 ||
        !has(ugolki::reach_of(from, army), to))
      continue;
    army ^= bit(from) ^ bit(to);
    --moves;
  }
  return army;
}

// White is to move, and each side needs at most the moves given.
inline Position random_race(const ugolki::Layout& layout, int white_moves, int black_moves, Random& random) {
  const Bitboard white = army_behind_target(layout, white_moves, random);
  return Position::of(white, half_turn(army_behind_target(layout, black_moves, random)), Side::white, 60);
}

// Breadth-first from both ends, with no bound and no table.
inline int plain_distance(Bitboard army, Bitboard target) {
  std::array<std::unordered_map<Bitboard, int>, 2> seen = {{{{army, 0}}, {{target, 0}}}};
  std::array<std::vector<Bitboard>, 2> frontiers = {{{army}, {target}}};
  while (army != target) {
    const int end = frontiers[0].size() <= frontiers[1].size() ? 0 : 1;
    for (const Bitboard from : std::exchange(frontiers[end], {})) {
      const int moves = seen[end][from] + 1;
      for (const Square man : SquaresOf(from)) {
        for (const Square to : SquaresOf(ugolki::reach_of(man, from))) {
          const Bitboard next = from ^ bit(man) ^ bit(to);
          if (const auto met = seen[1 - end].find(next); met != seen[1 - end].end())
            return moves + met->second;
          if (seen[end].emplace(next, moves).second) frontiers[end].push_back(next);
        }
      }
    }
  }
  return 0;
}

}  // namespace cornerstone::test
