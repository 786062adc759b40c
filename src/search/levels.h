// Levels 1 to 3: a look-ahead of fixed length with a hand-written evaluation, and no hash table.
#pragma once

#include "core/rules.h"
#include "search/budget.h"
#include "search/worker.h"

namespace cornerstone {

Report play_plainly(const Rules& rules, const Task& task, Level level, std::uint64_t seed, Budget& budget);

}  // namespace cornerstone
