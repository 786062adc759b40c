// Reversi behind the Rules interface.
#pragma once

#include "games/reversi/board.h"
#include "games/reversi/module.h"

namespace cornerstone::reversi {

class ReversiRules final : public Rules {
 public:
  explicit ReversiRules(const Settings& settings = {}) : settings_(settings) {}

  const Settings& settings() const { return settings_; }

  GameKind kind() const override { return kKind; }

  Position start() const override;
  Outcome outcome(const Position& position) const override;
  std::vector<Move> legal_moves(const Position& position) const override;
  bool must_pass(const Position& position) const override;
  Position after(const Position& position, Move move) const override;

  int score(const Position& position, Side side) const override { return count(position.men(side)); }
  std::optional<int> deadline(const Position& /*position*/) const override { return std::nullopt; }
  std::vector<Square> path(const Position& position, Move move) const override;

  std::string position_text(const Position& position) const override;
  Position parse_position(std::string_view text) const override;
  std::string_view first_move_in(std::string_view word) const override;
  Move parse_move(const Position& position, std::string_view text) const override;

 private:
  Settings settings_;
};

// The rules must be Reversi's.
inline const Settings& settings_of(const Rules& rules) {
  return dynamic_cast<const ReversiRules&>(rules).settings();
}

}  // namespace cornerstone::reversi
