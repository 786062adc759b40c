// What sets one Ugolki move apart from another. See `GameCoach`.
#pragma once

#include <vector>

#include "coach/reasons.h"

namespace cornerstone::ugolki {

std::vector<coach::Reason> merits(const coach::Sequel& good, const coach::Sequel& worse);
std::vector<coach::Reason> flaws(const coach::Sequel& bad, const coach::Sequel& better);

}  // namespace cornerstone::ugolki
