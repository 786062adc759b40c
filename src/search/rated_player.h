// Plays at a rating, with a person's faults: it picks a few moves at a glance, calculates those a little
// way, overlooks some replies, and misjudges what it sees.
#pragma once

#include "search/rating.h"
#include "search/worker.h"

namespace cornerstone {

// The worker gives the net's scores, and must not be at full strength.
Report play_at_rating(const Rules& rules, const Task& task, const Temperament& temperament, Worker& worker,
                      std::uint64_t seed, Budget& budget);

}  // namespace cornerstone
