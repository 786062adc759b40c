// Solving in one process, with nothing stored.
#pragma once

#include <vector>

#include "solve/answer.h"
#include "solve/progress.h"
#include "solve/solver.h"

namespace cornerstone::solve {

struct Settings {
  Question question;
  Allowance allowance;  // for each problem
  OnProgress on_progress;
};

// The best first. The solver first forgets what it knows, so that an answer does not depend on those before
// it. Another thread calls `on_progress`.
std::vector<Answer> solve_alone(const Problem& problem, const Settings& settings, bool wants_lines,
                                Solver& solver);

}  // namespace cornerstone::solve
