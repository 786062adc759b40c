#include "core/game.h"

#include <fmt/format.h>

#include "core/notation.h"

namespace cornerstone {

Game::Game(RulesPtr rules, const Position& start) : rules_(std::move(rules)) {
  constexpr std::size_t kUsualLength = 80;
  positions_.reserve(kUsualLength);
  moves_.reserve(kUsualLength);
  positions_.push_back(start);
}

std::optional<Move> Game::last_move() const {
  return moves_.empty() ? std::nullopt : std::optional(moves_.back());
}

void Game::require_unfinished() const {
  const Outcome result = outcome();
  if (!result.is_over()) return;
  throw Error(
      ErrorCode::game_over,
      fmt::format("the game has ended {}; undo a move or start a new game",
                  result.winner ? fmt::format("and {} has won", name_of(*result.winner)) : "in a draw"));
}

Move Game::parse_move(std::string_view text) const {
  require_unfinished();
  if (!is_pass_text(text)) return rules_->parse_move(position(), text);
  if (must_pass()) return Move::pass();
  throw IllegalMove(MoveFault::may_not_pass, text,
                    fmt::format("{} may not pass while there is a move, such as {}", name_of(position().turn),
                                move_text(legal_moves().front())));
}

void Game::play(Move move) {
  if (position().ply >= kMaxPly) {
    throw Error(ErrorCode::too_long, fmt::format("a game may last {} plies at most", kMaxPly));
  }
  positions_.push_back(rules_->after(position(), move));
  moves_.push_back(move);
}

void Game::play_text(std::string_view word) {
  const std::size_t before = moves_.size();
  try {
    do {
      const std::string_view text = rules_->first_move_in(word);
      word.remove_prefix(text.size());
      if (!is_pass_text(text) && must_pass()) play(Move::pass());
      play(parse_move(text));
    } while (!word.empty());
  } catch (const Error&) {
    take_back(moves_.size() - before);
    throw;
  }
}

void Game::take_back(std::size_t plies) {
  moves_.resize(moves_.size() - plies);
  positions_.resize(positions_.size() - plies);
}

Game Game::replayed_under(const RulesPtr& rules) const {
  Game replay(rules, rules->parse_position(rules_->position_text(start())));
  for (const Move move : moves_) {
    if (replay.is_over()) {
      throw Error(ErrorCode::game_over, fmt::format("it would have ended at ply {}", replay.position().ply));
    }
    replay.play(replay.parse_move(move_text(move)));
  }
  return replay;
}

}  // namespace cornerstone
