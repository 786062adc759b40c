// What the user has said of records that do not state their own game or rules.
#pragma once

#include <utility>

#include "core/game_module.h"

namespace cornerstone::records {

struct Assumed {
  Assumed() = default;
  Assumed(RulesPtr given) : rules(std::move(given)) {}
  explicit Assumed(GameKind kind) : rules(make_rules(kind)), has_settings(false) {}

  RulesPtr rules;  // null if nothing was said. Their game is preferred where moves are legal in both.
  bool has_settings = true;  // otherwise only the game was named
};

}  // namespace cornerstone::records
