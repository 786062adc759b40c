// What a match needs of a game. The defaults suit one that always ends, and is played over UCI alone.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/game_module.h"

namespace cornerstone::match {

// How openings are made: random moves, kept if a short look-ahead finds the position even.
// Stored matches rely on a seed's openings, so a released game's recipe must not change.
struct OpeningRecipe {
  std::size_t plies = 2;  // at first; more when no new opening is found
  bool (*is_sensible)(Side, Move) = [](Side, Move) { return true; };
  // A plain measure of how well a side stands.
  int (*merit)(const Position&, Side) = [](const Position&, Side) { return 0; };
  int depth = 1;     // of the look-ahead; at least 1
  int max_lead = 0;  // in units of merit
};

struct GameMatch {
  // Settings that a match starts from, where they differ from the game's own defaults.
  std::string_view default_settings;
  // Settings that lift a limit on the number of moves. The referee applies it, so an engine need not know it.
  std::string_view no_move_limit;

  OpeningRecipe openings;
  // Whether a position from a file of openings has the men that these rules start with.
  bool (*has_army_of)(const Rules&, const Position&) = [](const Rules&, const Position&) { return true; };

  // A setting in force that neither GTP nor NBoard can tell an engine. Empty if there is none.
  std::string_view (*setting_beyond_gtp)(const Rules&) = [](const Rules&) { return std::string_view(); };
};

inline RulesPtr default_match_rules(GameKind kind) {
  return make_rules(kind, kind->match().default_settings);
}

}  // namespace cornerstone::match
