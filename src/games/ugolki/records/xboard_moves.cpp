#include "games/ugolki/records/xboard_moves.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/square.h"
#include "core/notation.h"
#include "games/ugolki/board.h"
#include "games/ugolki/jumps.h"
#include "records/moves/playing.h"

namespace cornerstone::ugolki {
namespace {

std::vector<Move> moves_matching(const Game& game, std::string_view word) {
  const std::optional<Square> to = parse_square(word.substr(word.size() - 2));
  const std::string from = to_lower(word.substr(1, word.size() - 3));
  std::vector<Move> moves = game.legal_moves();
  std::erase_if(moves, [&](Move move) {
    return move.is_pass() || move.to != to || square_name(move.from).find(from) == std::string::npos;
  });
  if (std::ranges::any_of(moves, is_step)) {
    std::erase_if(moves, [](Move move) { return !is_step(move); });
  }
  return moves;
}

}  // namespace

bool is_xboard_move(std::string_view word) { return word.size() >= 3 && to_lower(word.front()) == 'w'; }

bool try_xboard_move(Game& game, std::string_view word) {
  const bool passes = game.must_pass();
  if (passes && !records::try_pass(game)) return false;
  const std::vector<Move> moves = moves_matching(game, word);
  if (moves.size() == 1 && records::has_room(game)) {
    game.play(moves.front());
    return true;
  }
  if (passes) game.take_back();
  return false;
}

std::string reason_against_xboard_move(Game game, std::string_view word) {
  try {
    if (game.must_pass()) game.play(Move::pass());
    const std::vector<Move> moves = moves_matching(game, word);
    if (moves.size() > 1) return in_quotes(word) + " is ambiguous; it could be any of " + moves_text(moves);
    if (moves.size() == 1) game.play(moves.front());  // refused if the game is too long
    if (word.size() == 5) game.play_text(word.substr(1));
  } catch (const Error& error) {
    return error.what();
  }
  return records::no_move_fits(word);
}

}  // namespace cornerstone::ugolki
