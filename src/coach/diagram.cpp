#include "coach/diagram.h"

#include "coach/game_coach.h"

namespace cornerstone::coach {
namespace {

std::string cell(const Game& game, Square square, Bitboard starred, const Labels& labels) {
  if (labels.contains(square))
    return padded(labels.at(square).size() < 3 ? " " + labels.at(square) : labels.at(square), 3);
  char piece = has(starred, square) ? '*' : '.';
  for (const Side side : {Side::white, Side::black}) {
    if (has(game.position().men(side), square)) piece = piece_letter(game.kind(), side);
  }
  const Move last = game.last_move().value_or(Move::pass());
  if (square == last.to) return {'[', piece, ']'};
  if (square == last.from) return {'(', piece, ')'};
  return {' ', piece, ' '};
}

}  // namespace

int rank_in_row(GameKind kind, int row) { return kind->coach().ranks_from_top[row] - '1'; }

char piece_letter(GameKind kind, Side side) { return kind->coach().piece_letters[index_of(side)]; }

std::vector<Square> route_of(const Rules& rules, const Position& position, Move move) {
  if (is_placement(move)) return {move.to};
  return rules.path(position, move);
}

std::vector<Square> flipped_by(const Rules& rules, const Position& position, Move move) {
  if (!is_placement(move)) return {};
  std::vector<Square> squares = rules.path(position, move);
  std::erase(squares, move.to);
  return squares;
}

std::string diagram(const Game& game, Bitboard starred, const Labels& labels) {
  const std::string files = "   a  b  c  d  e  f  g  h\n";
  std::string text = files;
  for (int row = 0; row < 8; ++row) {
    const int rank = rank_in_row(game.kind(), row);
    const char label = static_cast<char>('1' + rank);
    text += {label, ' '};
    for (int file = 0; file < 8; ++file) text += cell(game, square_at(file, rank), starred, labels);
    text += {' ', label, '\n'};
  }
  return text + files;
}

}  // namespace cornerstone::coach
