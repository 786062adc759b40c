// A node counter for a solver that runs outside any search, so that nobody steers it.
#pragma once

#include "search/budget.h"

namespace cornerstone {

struct StandaloneCounter {
  explicit StandaloneCounter(const Limits& limits = {}) : budget(control, limits, {}) {
    counter.start(budget);
  }

  Control control;
  Budget budget;
  NodeCounter counter;
};

}  // namespace cornerstone
