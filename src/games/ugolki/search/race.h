// Plays the end of the game exactly, once the armies have passed each other.
#pragma once

#include <optional>

#include "search/worker.h"

namespace cornerstone::ugolki {

// Empty if the position is no race that the solver can finish within the budget. As a race draws near, this
// also builds the race table, which the alpha-beta then uses too.
std::optional<Report> solve_race(const Rules& rules, const Task& task, Budget& budget);

}  // namespace cornerstone::ugolki
