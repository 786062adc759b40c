// Counts the lines of exactly so many plies, with no hash table. A game that ends sooner counts nothing.
#pragma once

#include <cstdint>

#include "base/cpu.h"
#include "games/rules.h"

namespace cornerstone {

constexpr int kMaxPerftDepth = 20;

template <CpuLevel>
struct PerftBuild {
  static std::uint64_t get(const Rules& rules, const Position& position, int depth);
};

inline std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
  return from_active_level<PerftBuild>(rules, position, depth);
}

}  // namespace cornerstone
