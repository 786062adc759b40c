// All that the coach says of one move, as data. The game must be unfinished, and the lines legal.
#pragma once

#include <span>
#include <vector>

#include "coach/reasons.h"
#include "coach/verdict.h"

namespace cornerstone::coach {

struct Explanation {
  Line line;
  Line best;
  Verdict verdict;
  std::vector<Reason> reasons;  // what is good about a best move, or wrong with another; may be empty
  int komi = 0;                 // as in Circumstances
  bool is_theory = false;       // the move follows the line of a named opening
  std::string_view opening;     // the name of the position that the move reaches, if it has one

  bool is_best() const { return verdict.grade == Grade::best; }
};

// A best move is set apart from the first of `rivals` that it can be. They are the lines of tempting moves
// that are worse than it, the most tempting first. Any other move is set apart from the best.
Explanation explain(const Game& game, const Line& given, const Line& best,
                    const Circumstances& circumstances = {}, std::span<const Line> rivals = {});

// For a move of which every other is an image.
Reason all_moves_alike(const Line& line);

// The legal moves, with those that a learner would think of first in front.
std::vector<Move> by_temptation(const Game& game);

}  // namespace cornerstone::coach
