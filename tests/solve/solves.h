// What the tests of solve have in common.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "games/reversi/module.h"

namespace cornerstone::test {

// From self-play. It takes several jobs, and about a second.
constexpr std::string_view kHardPosition =
    "----------OOOO---OOOOOOO-XOXXOOO-XOOXOXO-OOXOXXO-OOOXX----XXXXX- X";
constexpr int kHardMargin = 2;

inline const RulesPtr& reversi_rules() {
  static const RulesPtr rules = make_rules(reversi::kKind);
  return rules;
}

// For the side that moves first. Empty unless the line is legal and ends the game.
inline std::optional<int> margin_after(Position position, std::span<const Move> line) {
  const Rules& rules = *reversi_rules();
  for (const Move move : line) {
    if (std::ranges::count(rules.legal_moves(position), move) == 0) return std::nullopt;
    position = rules.after(position, move);
  }
  if (!rules.outcome(position).is_over()) return std::nullopt;
  return final_margin(reversi::kKind, position).value_or(0) * (line.size() % 2 == 0 ? 1 : -1);
}

}  // namespace cornerstone::test
