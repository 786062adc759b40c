// Solves the last position of each record exactly, and checks the margins that the record states.
#pragma once

#include <string>

#include "records/reader.h"
#include "search/searcher.h"

namespace cornerstone::solve {

struct Answer {
  // "NUMBER MOVE MARGIN NODES SECONDS". Empty if the entry is a bad game, or one that cannot be solved.
  std::string line;
  // Why there is no line, or where the record disagrees with it. Empty if all is well.
  std::string complaint;
};

// The searcher first forgets what it knows, so that an answer does not depend on those before it.
Answer answer_to(const records::Entry& entry, Searcher& searcher);

}  // namespace cornerstone::solve
