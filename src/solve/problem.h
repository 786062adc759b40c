// A position to be solved, and what is asked of it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "records/reader.h"

namespace cornerstone::solve {

struct Question {
  bool of_every_move = false;
  bool seeks_only_result = false;

  // If only the result is sought, every win counts as the narrowest, and so does every loss.
  int cut_down(int margin) const { return seeks_only_result ? std::clamp(margin, -2, 2) : margin; }

  bool operator==(const Question&) const = default;
};

struct Problem {
  std::size_t number = 0;  // in its file
  RulesPtr rules;
  Position position;
  std::vector<records::Solution> stated;
  std::optional<int> stated_best;  // a claim that names no move
};

// The record's last position. Empty if its game cannot be solved.
std::optional<Problem> problem_in(const records::Record& record, std::size_t number);
std::string why_unsolvable(const records::Record& record, std::size_t number);

}  // namespace cornerstone::solve
