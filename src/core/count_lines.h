// Perft, for each game to build with its own mechanics.
#pragma once

#include "core/mechanics.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <GameMechanics Mechanics>
std::uint64_t count_lines(const Mechanics& mechanics, const Position& position, int depth) {
  if (depth == 0) return 1;
  if (mechanics.outcome(position).is_over()) return 0;
  if (depth == 2) return mechanics.count_two_plies(position);
  MoveList moves;
  mechanics.generate(position, moves);
  std::uint64_t lines = 0;
  for (const Move move : moves) lines += count_lines(mechanics, mechanics.after(position, move), depth - 1);
  return lines;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
