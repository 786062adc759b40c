#include "games/reversi/rules.h"

#include <algorithm>

#include "base/square.h"
#include "games/reversi/mechanics.h"

namespace cornerstone::reversi {
namespace {

std::vector<Square> sorted_by_name(Bitboard set) {
  std::vector<Square> squares;
  for (int file = 0; file < 8; ++file) {
    for (const Square square : SquaresOf(set & kFileA << file)) squares.push_back(square);
  }
  return squares;
}

}  // namespace

Position ReversiRules::start() const {
  constexpr Bitboard kD4 = bit(*parse_square("d4")), kE4 = kD4 << 1, kD5 = kD4 << 8, kE5 = kD4 << 9;
  return settings_.parallel_start ? Position::of(kD4 | kE4, kD5 | kE5, settings_.first)
                                  : Position::of(kD4 | kE5, kD5 | kE4, settings_.first);
}

Outcome ReversiRules::outcome(const Position& position) const {
  return Mechanics(settings_).outcome(position);
}

std::vector<Move> ReversiRules::legal_moves(const Position& position) const {
  if (must_pass(position)) return {Move::pass()};
  std::vector<Move> moves;
  for (const Square square : sorted_by_name(playable_squares(position.mover, position.waiting))) {
    moves.push_back(Move::at(square));
  }
  return moves;
}

bool ReversiRules::must_pass(const Position& position) const {
  return playable_squares(position.mover, position.waiting) == 0 &&
         playable_squares(position.waiting, position.mover) != 0;
}

Position ReversiRules::after(const Position& position, Move move) const {
  return Mechanics::after(position, move);
}

std::vector<Square> ReversiRules::path(const Position& position, Move move) const {
  if (move.is_pass()) return {};
  std::vector<Square> squares = sorted_by_name(flips_of(position.mover, position.waiting, move.to));
  squares.insert(squares.begin(), move.to);
  return squares;
}

}  // namespace cornerstone::reversi
