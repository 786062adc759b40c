// Reversi's moves and positions as text.
#include <fmt/format.h>

#include "base/square.h"
#include "core/notation.h"
#include "games/reversi/discs.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

[[noreturn]] void refuse(const std::string& problem) { throw Error(ErrorCode::bad_position, problem); }

char letter_of(Side side) { return side == Side::black ? 'X' : 'O'; }

std::optional<Side> side_of(char letter) {
  if (to_upper(letter) == 'X' || letter == '*') return Side::black;
  if (to_upper(letter) == 'O') return Side::white;
  return std::nullopt;
}

}  // namespace

std::string ReversiRules::position_text(const Position& position) const {
  std::string text(kSquares, '-');
  for (const Side side : {Side::white, Side::black}) {
    for (const Square square : SquaresOf(position.men(side))) text[square] = letter_of(side);
  }
  return text + ' ' + letter_of(position.turn);
}

Position ReversiRules::parse_position(std::string_view line) const {
  // What follows in a line of OBF is no part of the position.
  const auto [text, solutions] = split_once(line, ';');
  if (const std::string_view first = trim(split_once(solutions, ';').first);
      parse_square(first.substr(0, 2)) && first.find(':') == std::string_view::npos) {
    refuse("moves follow the ';'; put the word moves before them");
  }
  const std::vector<std::string_view> fields = split_words(text);
  if (text.find('/') != std::string_view::npos) {
    refuse("a Reversi position has no '/'; for an Ugolki position, choose that game first");
  }
  if (fields.size() != 2) refuse("a Reversi position is 64 of X, O and -, a space, and X or O to move");
  if (fields[0].size() != kSquares) {
    refuse(fmt::format("the board has {} characters; it needs 64, from a1, b1 to h8", fields[0].size()));
  }
  std::array<Bitboard, 2> discs{};
  for (Square square = 0; square < kSquares; ++square) {
    const char cell = fields[0][square];
    if (const std::optional<Side> side = side_of(cell)) {
      discs[index_of(*side)] |= bit(square);
    } else if (cell != '-' && cell != '.') {
      refuse(fmt::format("{} holds {}; use X, O or -", square_name(square), in_quotes({&cell, 1})));
    }
  }
  const std::optional<Side> turn = fields[1].size() == 1 ? side_of(fields[1][0]) : std::nullopt;
  if (!turn) refuse("the side to move is " + in_quotes(fields[1]) + "; use X or O");
  return Position::of(discs[index_of(Side::white)], discs[index_of(Side::black)], *turn);
}

std::string_view ReversiRules::first_move_in(std::string_view word) const {
  const std::size_t length = parse_square(word.substr(0, 2)) ? 2 : pass_length(word);
  return length == 0 ? word : word.substr(0, length);
}

Move ReversiRules::parse_move(const Position& position, std::string_view text) const {
  const std::optional<Square> square = parse_square(text);
  if (!square) throw IllegalMove(MoveFault::unreadable, text, "not a Reversi move; give a square, as in f5");
  if (has(position.occupied(), *square)) {
    throw IllegalMove(MoveFault::occupied, text, "that square is occupied; a disc goes on an empty one");
  }
  if (flips_of(position.mover, position.waiting, *square) == 0) {
    const std::string choices = moves_text(legal_moves(position));
    throw IllegalMove(MoveFault::turns_no_disc, text,
                      fmt::format("it turns no disc; {} can play {}", name_of(position.turn), choices),
                      choices);
  }
  return Move::at(*square);
}

}  // namespace cornerstone::reversi
