#include "records/moves/playing.h"

#include <algorithm>

#include "base/square.h"
#include "core/notation.h"
#include "games/reversi/discs.h"
#include "games/reversi/module.h"
#include "games/ugolki/board.h"
#include "games/ugolki/jumps.h"
#include "games/ugolki/module.h"

namespace cornerstone::records {
namespace {

bool has_room(const Game& game) { return game.position().ply < kMaxPly; }

bool try_pass(Game& game) {
  if (game.is_over()) return true;
  if (!game.must_pass() || !has_room(game)) return false;
  game.play(Move::pass());
  return true;
}

std::string_view play_discs(Game& game, std::string_view word) {
  while (!word.empty()) {
    std::size_t length = 2;
    if (const std::optional<Square> square = parse_square(word.substr(0, 2))) {
      if (!try_disc(game, *square)) break;
    } else if (length = pass_length(word); length > 0) {
      if (!try_pass(game)) break;
    } else if (word.front() == '-') {
      length = 1;
    } else {
      break;
    }
    word.remove_prefix(length);
  }
  return word;
}

// XBoard names the man as chess does, as in "Wcc2", and shortens only steps: it knows nothing of jumps.
bool is_xboard_move(std::string_view word) { return word.size() >= 3 && to_lower(word.front()) == 'w'; }

std::vector<Move> moves_matching(const Game& game, std::string_view word) {
  const std::optional<Square> to = parse_square(word.substr(word.size() - 2));
  const std::string from = to_lower(word.substr(1, word.size() - 3));
  std::vector<Move> moves = game.legal_moves();
  std::erase_if(moves, [&](Move move) {
    return move.is_pass() || move.to != to || square_name(move.from).find(from) == std::string::npos;
  });
  if (std::ranges::any_of(moves, ugolki::is_step)) {
    std::erase_if(moves, [](Move move) { return !ugolki::is_step(move); });
  }
  return moves;
}

bool try_xboard_move(Game& game, std::string_view word) {
  const bool passes = game.must_pass();
  if (passes && !try_pass(game)) return false;
  const std::vector<Move> moves = moves_matching(game, word);
  if (moves.size() == 1 && has_room(game)) {
    game.play(moves.front());
    return true;
  }
  if (passes) game.take_back();
  return false;
}

// True of most legal moves, and quick. The rules decide the others: moves into the home, and the one ply at
// which mirroring can be barred.
bool is_plainly_legal(const Game& game, Move move) {
  const Position& position = game.position();
  const Bitboard ends = position.empty() & ~ugolki::home_of(position.turn, ugolki::kMaxMen);
  return has(position.mover, move.from) && has(ends, move.to) && position.ply != ugolki::kMirrorBanPly &&
         has(ugolki::reach_of(move.from, position.occupied()), move.to) && has_room(game) && !game.is_over();
}

bool try_man(Game& game, std::string_view word) {
  const std::optional<Square> from = parse_square(word.substr(0, 2));
  if (!from && (is_pass_text(word) || word == "@@@@")) return try_pass(game);
  if (!from) return is_xboard_move(word) && try_xboard_move(game, word);
  const bool has_two_squares = word.size() == 4 || (word.size() == 5 && (word[2] == '-' || word[2] == ':'));
  const std::optional<Square> to = parse_square(word.substr(word.size() - 2));
  if (has_two_squares && to && is_plainly_legal(game, Move::between(*from, *to))) {
    game.play(Move::between(*from, *to));
    return true;
  }
  if (!has(game.position().mover, *from) && !game.must_pass()) return false;
  try {
    game.play_text(word);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string reason_against(Game game, std::string_view move) {
  const Outcome outcome = game.outcome();
  if (outcome.ending == Ending::rule40) {
    return in_quotes(move) + ": rule 40 has ended the game before this move; to go on, the rules need 40off";
  }
  if (outcome.is_over()) return in_quotes(move) + ": the game has ended before this move";
  try {
    if (game.kind() == ugolki::kKind && is_xboard_move(move)) {
      if (game.must_pass()) game.play(Move::pass());
      const std::vector<Move> moves = moves_matching(game, move);
      if (moves.size() > 1) return in_quotes(move) + " is ambiguous; it could be any of " + moves_text(moves);
      if (moves.size() == 1) game.play(moves.front());  // refused if the game is too long
      if (move.size() == 5) game.play_text(move.substr(1));
    } else {
      game.play_text(move);
    }
  } catch (const Error& error) {
    return error.what();
  }
  return in_quotes(move) + ": no legal move fits it";
}

}  // namespace

bool try_disc(Game& game, Square square) {
  const Position& position = game.position();
  if (has(position.occupied(), square)) return false;
  if (reversi::flips_of(position.mover, position.waiting, square) == 0) {
    if (!game.must_pass() || reversi::flips_of(position.waiting, position.mover, square) == 0) return false;
    game.play(Move::pass());
  }
  game.play(Move::at(square));
  return true;
}

std::string_view play_word(Game& game, std::string_view word) {
  if (game.kind() == reversi::kKind) return play_discs(game, word);
  return try_man(game, word) ? std::string_view() : word;
}

Fault refusal_of(const Game& game, std::string_view rest, std::size_t line) {
  return {line, reason_against(game, game.rules().first_move_in(rest)), next_move_number(game)};
}

std::size_t next_move_number(const Game& game) {
  return game.moves().size() + 1 - static_cast<std::size_t>(std::ranges::count(game.moves(), Move::pass()));
}

}  // namespace cornerstone::records
