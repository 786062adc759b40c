// One game, finished or not: its rules, its start and the moves played.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/game_module.h"

namespace cornerstone {

// Ugolki with no move limit need never end, so a game's length has a bound of its own.
constexpr int kMaxPly = 1'000'000;

class Game {
 public:
  explicit Game(const RulesPtr& rules) : Game(rules, rules->start()) {}
  Game(RulesPtr rules, const Position& start);

  const Rules& rules() const { return *rules_; }
  const RulesPtr& shared_rules() const { return rules_; }
  GameKind kind() const { return rules_->kind(); }

  const Position& start() const { return positions_.front(); }
  const Position& position() const { return positions_.back(); }
  // The position that `moves()[index]` was played in.
  const Position& position_before(std::size_t index) const { return positions_[index]; }
  bool is_set_up() const { return start() != rules_->start(); }

  const std::vector<Move>& moves() const { return moves_; }
  std::optional<Move> last_move() const;

  Outcome outcome() const { return rules_->outcome(position()); }
  bool is_over() const { return outcome().is_over(); }
  std::vector<Move> legal_moves() const { return rules_->legal_moves(position()); }
  bool must_pass() const { return rules_->must_pass(position()); }

  // Throws a game-over Error.
  void require_unfinished() const;

  // Reads one move or pass of the side to move. Throws IllegalMove or a game-over Error.
  Move parse_move(std::string_view text) const;

  // The move must be legal.
  void play(Move move);

  // Plays one word of a move list, in any accepted notation, and supplies a forced pass that was left out.
  // Throws like `parse_move`, and then nothing has been played.
  void play_text(std::string_view word);

  void take_back(std::size_t plies = 1);

  // The same game under other settings. Throws an Error that says why it could not have been played so.
  Game replayed_under(const RulesPtr& rules) const;

 private:
  RulesPtr rules_;
  std::vector<Position> positions_;  // one more than there are moves
  std::vector<Move> moves_;
};

}  // namespace cornerstone
