// What the openings need of a game.
#pragma once

#include <span>
#include <string_view>

#include "base/symmetry.h"
#include "book/foreign_format.h"
#include "core/game_module.h"

namespace cornerstone::book {

struct NamedOpening {
  std::string_view name;   // where players use several, " / " stands between them
  std::string_view moves;  // from the start under the default rules
};

struct BuiltInBook {
  std::string_view settings;  // that make its standard rules
  std::string_view (*embedded_file)();
};

struct GameBook {
  std::span<const NamedOpening> names;
  std::span<const BuiltInBook> books;
  std::span<const ForeignFormat> foreign_formats;

  // Settings that hardly change the opening share a book, which is for these rules. Null if all do.
  RulesPtr (*standard_rules)(const Rules&, const Position&) = nullptr;
  // Turns the position into one of those rules, in which the side that starts them is to move. Null if every
  // position is one already.
  Symmetry (*standard_view)(const Rules&, const Position&) = nullptr;
  // In choosing where a book grows, a ply counts as so many hundredths lost.
  int ply_cost = 40;
  // The higher it is, the more seldom a move that is within Book Variety but not the best is played.
  int weight_exponent = 1;
};

inline const GameBook& book_part_of(GameKind kind) {
  static constexpr GameBook kDefaults;
  return kind->book != nullptr ? kind->book() : kDefaults;
}

inline RulesPtr standard_rules(const Rules& rules, const Position& position) {
  const auto standard = book_part_of(rules.kind()).standard_rules;
  return standard != nullptr ? standard(rules, position) : make_rules(rules.kind());
}

}  // namespace cornerstone::book
