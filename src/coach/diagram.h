// The board as plain text.
#pragma once

#include <string>

#include "core/game.h"
#include "games/ugolki/module.h"

namespace cornerstone::coach {

// The rank in a row of the board, counting both from 0 and rows from the top. Each game is drawn its usual
// way up.
constexpr int rank_in_row(GameKind kind, int row) { return kind == ugolki::kKind ? 7 - row : row; }

// The letters of the position text.
constexpr char piece_letter(GameKind kind, Side side) {
  return (kind == ugolki::kKind ? "wb" : "OX")[index_of(side)];
}

// ASCII lines, each ending in a newline. The last move ended in
// square brackets and, in Ugolki, began in round ones. The squares in `starred` show a star.
std::string diagram(const Game& game, Bitboard starred = 0);

}  // namespace cornerstone::coach
