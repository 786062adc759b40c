// Reads moves such as "b3d3", "b3-d3" and "a1:a3:c3", and says what is wrong with an illegal one.
#include <fmt/format.h>

#include <cstdlib>

#include "base/square.h"
#include "core/notation.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

std::vector<Square> read_squares(std::string_view text) {
  std::vector<Square> squares;
  for (std::string_view rest = text; !rest.empty() || squares.size() < 2; rest.remove_prefix(2)) {
    if (!squares.empty() && (rest.starts_with('-') || rest.starts_with(':'))) rest.remove_prefix(1);
    const std::optional<Square> square = parse_square(rest.substr(0, 2));
    if (!square) {
      throw IllegalMove(MoveFault::unreadable, text,
                        "not an Ugolki move; give its start and end squares, as in b3d3");
    }
    squares.push_back(*square);
  }
  return squares;
}

bool is_diagonal(Square from, Square to) {
  return from != to && std::abs(file_of(from) - file_of(to)) == std::abs(rank_of(from) - rank_of(to));
}

void check_man(const Position& position, Square from, std::string_view text) {
  if (has(position.mover, from)) return;
  if (has(position.waiting, from)) {
    throw IllegalMove(
        MoveFault::not_your_man, text,
        fmt::format("{} is not your man; it is {}'s turn", square_name(from), name_of(position.turn)));
  }
  throw IllegalMove(
      MoveFault::no_man, text,
      fmt::format("there is no man on {}; move one of {}'s", square_name(from), name_of(position.turn)));
}

void check_empty(Bitboard occupied, Square square, std::string_view text) {
  if (!has(occupied, square)) return;
  throw IllegalMove(MoveFault::occupied, text,
                    square_name(square) + " is occupied; a man lands only on an empty square");
}

[[noreturn]] void refuse_diagonal(Square from, Square to, std::string_view text) {
  throw IllegalMove(
      MoveFault::diagonal, text,
      fmt::format("{} to {} is diagonal, and no chain leads there; men go along files and ranks",
                  square_name(from), square_name(to)));
}

void check_hops(const Position& position, const std::vector<Square>& squares, std::string_view text) {
  const Bitboard others = position.occupied() ^ bit(squares.front());
  for (std::size_t i = 1; i < squares.size(); ++i) {
    const Square from = squares[i - 1], to = squares[i];
    check_empty(others, to, text);
    if (has(Jumps<Bitboard>(others).one_from(bit(from)), to)) continue;
    throw IllegalMove(
        MoveFault::bad_hop, text,
        fmt::format("{} to {} is {}; each hop of a chain passes over one adjacent man, along a "
                    "file or a rank",
                    square_name(from), square_name(to), is_diagonal(from, to) ? "diagonal" : "not a jump"));
  }
}

void check_reach(const Position& position, Move move, std::string_view text) {
  check_empty(position.occupied(), move.to, text);
  if (has(reach_of(move.from, position.occupied()), move.to)) return;
  if (is_diagonal(move.from, move.to)) refuse_diagonal(move.from, move.to, text);
  throw IllegalMove(
      MoveFault::no_chain, text,
      fmt::format("no chain leads from {} to {}; a move is one step, or jumps over adjacent men",
                  square_name(move.from), square_name(move.to)));
}

bool is_listed(const Mechanics& mechanics, const Position& position, Move move) {
  MoveList moves;
  mechanics.generate(position, moves);
  return std::ranges::find(moves, move) != moves.end();
}

}  // namespace

Move UgolkiRules::parse_move(const Position& position, std::string_view text) const {
  const std::vector<Square> squares = read_squares(text);
  const Move move = Move::between(squares.front(), squares.back());
  check_man(position, move.from, text);
  if (move.from == move.to) {
    throw IllegalMove(MoveFault::goes_nowhere, text, "a move may not end where it began");
  }
  if (squares.size() > 2) check_hops(position, squares, text);
  check_reach(position, move, text);

  const Mechanics mechanics(settings_, position);
  if (!has(mechanics.allowed_ends(position), move.to)) {
    throw IllegalMove(
        MoveFault::barred_by_rule40, text,
        fmt::format("barred by rule 40; once his side has made {} moves, a man may not stop in his own home",
                    settings_.deadline));
  }
  if (position.ply == mechanics.mirror_ply() && !is_listed(mechanics, position, move)) {
    throw IllegalMove(MoveFault::mirrors, text,
                      "mirroring is off; the second player's 11th move may not leave the board symmetric");
  }
  return move;
}

}  // namespace cornerstone::ugolki
