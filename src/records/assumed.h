// What the user has said of records that do not state their own game, rules or encoding.
#pragma once

#include <string>
#include <utility>

#include "core/game_module.h"
#include "records/warn.h"

namespace cornerstone::records {

struct Assumed {
  Assumed() = default;
  Assumed(RulesPtr given) : rules(std::move(given)) {}
  explicit Assumed(GameKind kind) : rules(make_rules(kind)), has_settings(false) {}

  RulesPtr rules;  // null if nothing was said. Their game is preferred where moves are legal in several.
  bool has_settings = true;  // otherwise only the game was named
  std::string encoding;      // of text that declares none; empty for UTF-8
  Warn warn;                 // told when text may have been garbled or misread; may be empty
};

}  // namespace cornerstone::records
