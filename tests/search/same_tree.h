// The check that a search does not depend on the CPU level.
#pragma once

#include <vector>

#include "search/searcher.h"
#include "simd/cpu.h"
#include "support/catch.h"

namespace cornerstone::test {

// Compares each of the levels with the portable one. Leaves the CPU's best level in use.
inline void check_same_tree_at(const std::vector<CpuLevel>& levels, const Rules& rules,
                               const Position& position, const Request& request,
                               const WeightsChoice& weights = {}) {
  const auto search_at = [&](CpuLevel level) {
    use_cpu_level(level);
    Searcher searcher(1);
    searcher.set_weights(weights);
    return searcher.search(rules, position, request);
  };
  const Report portable = search_at(CpuLevel::portable);
  for (const CpuLevel level : levels) {
    if (level == CpuLevel::portable) continue;
    const Report other = search_at(level);
    INFO(rules.position_text(position) << " on " << name_of(level));
    CHECK(portable.nodes == other.nodes);
    CHECK(portable.best().score == other.best().score);
    CHECK(portable.best().moves == other.best().moves);
  }
  use_cpu_level(best_cpu_level());
}

inline void check_same_tree_at_each_level(const Rules& rules, const Position& position,
                                          const Request& request, const WeightsChoice& weights = {}) {
  check_same_tree_at(supported_cpu_levels(), rules, position, request, weights);
}

}  // namespace cornerstone::test
