// What sets one Reversi move apart from another. See `GameCoach`.
#pragma once

#include <vector>

#include "coach/reasons.h"

namespace cornerstone::reversi {

std::vector<coach::Reason> merits(const coach::Variation& good, const coach::Variation& worse);
std::vector<coach::Reason> flaws(const coach::Variation& bad, const coach::Variation& better);

}  // namespace cornerstone::reversi
