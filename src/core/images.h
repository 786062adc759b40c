// Moves and positions under the board's symmetries.
#pragma once

#include <vector>

#include "base/symmetry.h"
#include "core/position.h"

namespace cornerstone {

constexpr Move image_of(Move move, Symmetry symmetry) {
  if (move.is_pass()) return move;
  return Move::between(lowest(image_of(bit(move.from), symmetry)), lowest(image_of(bit(move.to), symmetry)));
}

constexpr Position image_of(const Position& position, Symmetry symmetry) {
  return {image_of(position.mover, symmetry), image_of(position.waiting, symmetry), position.ply,
          position.turn};
}

inline std::vector<Move> image_of(std::vector<Move> moves, Symmetry symmetry) {
  for (Move& move : moves) move = image_of(move, symmetry);
  return moves;
}

}  // namespace cornerstone
