#include "games/reversi/rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/square.h"
#include "core/notation.h"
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

std::string ReversiRules::settings_text() const {
  return fmt::format("start {} first {} tie {}", settings_.parallel_start ? "parallel" : "diagonal",
                     name_of(settings_.first), settings_.tie_goes_to_second ? "second" : "draw");
}

RulesPtr ReversiRules::with(Words settings) const {
  Settings changed = settings_;
  for (Words rest = settings; !rest.empty();) {
    const std::string_view given = rest.front();
    const std::string word = to_lower(given);
    rest = rest.subspan(1);
    if (word == "start") {
      changed.parallel_start = !take_either(rest, word, "diagonal", "parallel");
    } else if (word == "first") {
      changed.first = take_either(rest, word, "black", "white") ? Side::black : Side::white;
    } else if (word == "tie") {
      changed.tie_goes_to_second = !take_either(rest, word, "draw", "second");
    } else {
      throw Error(ErrorCode::bad_argument,
                  fmt::format("Reversi has no setting {}; use start diagonal|parallel, first black|white or "
                              "tie draw|second",
                              in_quotes(given)));
    }
  }
  return std::make_shared<ReversiRules>(changed);
}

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
