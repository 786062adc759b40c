// The constants of the search that every game shares.
#pragma once

#include "search/tunable.h"

namespace cornerstone {

constexpr std::string_view kTunablePrefix = "Search";

CORNERSTONE_TUNABLE(kFirstAspirationDepth, 4, 2, 10);

// The hash table. A result replaces its position's entry unless it is more than so many plies shallower, and
// each search that has passed makes an entry worth so many plies less.
CORNERSTONE_TUNABLE(kReplacementSlack, 2, 0, 8);
CORNERSTONE_TUNABLE(kAgePenalty, 4, 0, 16);

// Time management. A move's share is an even part of the clock, and this much of the increment.
CORNERSTONE_TUNABLE(kIncrementPercent, 80, 40, 100);
// The soft limit, after which no iteration starts, and the hard limit, as percentages of the share.
CORNERSTONE_TUNABLE(kSoftLimitPercent, 55, 20, 150);
CORNERSTONE_TUNABLE(kHardLimitPercent, 300, 100, 800);
// The soft limit grows to this when the best move has just changed.
CORNERSTONE_TUNABLE(kInstabilityPercent, 160, 100, 300);

}  // namespace cornerstone
