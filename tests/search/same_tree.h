// The check that a search does not depend on the CPU level.
#pragma once

#include "search/searcher.h"
#include "support/catch.h"

namespace cornerstone::test {

// Leaves the CPU's best level in use.
inline void check_same_tree_at_each_level(const Rules& rules, const Position& position,
                                          const Request& request, const WeightsChoice& weights = {}) {
  const auto search_at = [&](CpuLevel level) {
    use_cpu_level(level);
    Searcher searcher(1);
    searcher.set_weights(weights);
    return searcher.search(rules, position, request);
  };
  const Report portable = search_at(CpuLevel::portable);
  const Report best = search_at(cpu_supports(CpuLevel::avx2) ? CpuLevel::avx2 : CpuLevel::portable);
  INFO(rules.position_text(position));
  CHECK(portable.nodes == best.nodes);
  CHECK(portable.best().score == best.best().score);
  CHECK(portable.best().moves == best.best().moves);
}

}  // namespace cornerstone::test
