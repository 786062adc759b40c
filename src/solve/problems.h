// Solves the last position of each record exactly, and checks the margins that the record states.
#pragma once

#include <string>
#include <vector>

#include "records/reader.h"
#include "search/searcher.h"

namespace cornerstone::solve {

struct Question {
  bool of_every_move = false;
  bool seeks_only_result = false;
};

struct Answer {
  // Each is "NUMBER MOVE MARGIN NODES SECONDS", best first, with "win", "loss" or "draw" for the margin if
  // only that was asked. Empty if the entry is a bad game, or one that cannot be solved.
  std::vector<std::string> lines;
  // Why there is no line, or where the record disagrees with them. Empty if all is well.
  std::vector<std::string> complaints;
};

// The searcher first forgets what it knows, so that an answer does not depend on those before it.
Answer answer_to(const records::Entry& entry, const Question& question, Searcher& searcher);

}  // namespace cornerstone::solve
