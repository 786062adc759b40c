// Ugolki behind the Rules interface.
#pragma once

#include "games/ugolki/board.h"
#include "games/ugolki/module.h"

namespace cornerstone::ugolki {

constexpr int kMaxMoveLimit = 100'000;

class UgolkiRules final : public Rules {
 public:
  explicit UgolkiRules(const Settings& settings = {}) : settings_(settings) {}

  const Settings& settings() const { return settings_; }

  GameKind kind() const override { return kKind; }

  Position start() const override;
  Outcome outcome(const Position& position) const override;
  std::vector<Move> legal_moves(const Position& position) const override;
  bool must_pass(const Position& position) const override;
  Position after(const Position& position, Move move) const override;

  int score(const Position& position, Side side) const override;
  std::optional<int> deadline(const Position& position) const override;
  std::vector<Square> path(const Position& position, Move move) const override;

  std::string position_text(const Position& position) const override;
  Position parse_position(std::string_view text) const override;
  std::string_view first_move_in(std::string_view word) const override { return word; }
  Move parse_move(const Position& position, std::string_view text) const override;

 private:
  Settings settings_;
};

// The rules must be Ugolki's.
inline const Settings& settings_of(const Rules& rules) {
  return dynamic_cast<const UgolkiRules&>(rules).settings();
}

inline const Layout& layout_of(const Rules& rules, const Position& position) {
  return layout_of(settings_of(rules), position);
}

inline Bitboard men_at_home(const Rules& rules, const Position& position, Side side) {
  return position.men(side) & layout_of(rules, position).home(side);
}

}  // namespace cornerstone::ugolki
