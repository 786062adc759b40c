// What a search says of a position, for the side to move.
#pragma once

#include <optional>
#include <vector>

#include "core/position.h"

namespace cornerstone {

struct Score {
  // 100 is one disc in Reversi, and about one move of lead in Ugolki. A proved Ugolki result lies beyond
  // every estimate, so that any two scores of a game can be compared by this number.
  int centi = 0;
  // Ugolki, when proved: the mover's moves until the game is won or, if negative, lost.
  std::optional<int> mate;
  // The final margin with best play: a solved Reversi position's, or 0 for a proved Ugolki draw.
  std::optional<int> exact;

  constexpr bool is_proved() const { return mate || exact; }
  constexpr bool operator==(const Score&) const = default;
};

// A move, the play expected after it, and its score.
struct Line {
  std::vector<Move> moves;  // never empty
  Score score;

  Move move() const { return moves.front(); }
};

}  // namespace cornerstone
