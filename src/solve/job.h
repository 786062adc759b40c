// A piece of the work on one problem, and what it leaves behind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/prover.h"

namespace cornerstone::solve {

// A goal is the position or, if every move is asked for, one of its moves.
struct Job {
  enum class Kind {
    start,   // the usual search, which solves a small position and gives a guess at a large one
    probe,   // one sub-position
    finish,  // traces the line of a goal whose bounds have met
    narrow,  // proves what it cheaply can, once the limits are nearly spent
  };

  Kind kind = Kind::start;
  std::size_t goal = 0;
  Probe probe;

  // The same on every machine. Two jobs rarely share one, and then one merely waits.
  std::int64_t id(std::size_t problem_number) const;
};

struct Result {
  enum class Kind {
    guess,   // `subject` has the goal's likely margin, and `moves` the likely line
    answer,  // `subject` has the goal's bounds, and `moves` its line
    bounds,  // `subject` is a finding like the others
    split,   // `subject` took too long, and `moves` are its moves in order
  };

  std::size_t problem_number = 0;
  std::size_t goal = 0;
  Kind kind = Kind::bounds;
  Finding subject;
  std::vector<Move> moves;
  std::vector<Finding> findings;  // made on the way, and of use to other jobs
  std::uint64_t nodes = 0;
  double seconds = 0;
};

}  // namespace cornerstone::solve
