// Plays the end of the game exactly, once the armies have passed each other.
#pragma once

#include <optional>

#include "search/worker.h"

namespace cornerstone::ugolki {

// Empty if the position is no race that the solver can finish within the budget. As a race draws near, this
// also builds the race table, which the alpha-beta then uses too.
std::optional<Report> solve_race(const Rules& rules, const Task& task, Budget& budget);

// The race solver counts moves exactly, but never thinks of turning back to block. So the alpha-beta's line
// is better if it is proved, or if it brings the armies together again and gains by that.
bool is_better_than_racing(const Position& root, const Line& race, const Line& searched);

}  // namespace cornerstone::ugolki
