// The board as plain text, and what every picture of it shares.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/game.h"

namespace cornerstone::coach {

// The rank in a row of the board, counting both from 0 and rows from the top. Each game is drawn its usual
// way up.
int rank_in_row(GameKind kind, int row);

char piece_letter(GameKind kind, Side side);

// Whether the move puts a new piece on the board. Any other, but a pass, takes one from square to square.
constexpr bool is_placement(Move move) { return !move.is_pass() && move.from == move.to; }

// The squares that the piece stands on during a legal move, from first to last. None for a pass.
std::vector<Square> route_of(const Rules& rules, const Position& position, Move move);

// The other pieces that a legal move flips.
std::vector<Square> flipped_by(const Rules& rules, const Position& position, Move move);

// Texts of up to three columns, on empty squares.
using Labels = std::map<Square, std::string>;

// ASCII lines, each ending in a newline. The last move ended in square brackets and, unless it was a
// placement, began in round ones. The squares in `starred` show a star.
std::string diagram(const Game& game, Bitboard starred = 0, const Labels& labels = {});

}  // namespace cornerstone::coach
