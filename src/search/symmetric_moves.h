// In a symmetric position, moves that are images of each other are searched once and share one score.
#pragma once

#include <optional>
#include <vector>

#include "base/symmetry.h"
#include "core/rules.h"
#include "core/score.h"

namespace cornerstone {

class SymmetricMoves {
 public:
  SymmetricMoves(const Rules& rules, const Position& position);

  // One for each family that has a member among `moves`. It is the same one whichever members are given.
  std::vector<Move> representatives(const std::vector<Move>& moves) const;
  // The line's image that begins with `first`, if it has one.
  std::optional<Line> image_beginning(const Line& line, Move first) const;
  // The images of the lines that begin with one of `moves`, in the lines' order, and `most` of them at most.
  std::vector<Line> images(const std::vector<Line>& lines, const std::vector<Move>& moves, int most) const;

 private:
  std::vector<Symmetry> symmetries_;  // those that leave both the rules and the position as they are
};

}  // namespace cornerstone
