// Counts the lines of exactly so many plies, with no hash table. A game that ends sooner counts nothing.
#pragma once

#include <cstdint>

#include "core/game_module.h"

namespace cornerstone {

constexpr int kMaxPerftDepth = 20;

inline std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
  return rules.kind()->perft(rules, position, depth);
}

}  // namespace cornerstone
