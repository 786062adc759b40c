// What the deadline solver can tell a player who still has men at home.
#pragma once

#include <optional>

#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {

// Only what is proved. It is the same for every caller, since the solver gets a fixed number of nodes.
struct Danger {
  enum class Kind {
    none,
    threat,  // the opponent wins by the deadline if the side to move does nothing
    loss,    // he does whatever is played
  };

  Kind kind = Kind::none;
  std::optional<Move> defence;  // against a threat
};

// For an unfinished position. The defence is the favourite, if that is one, or else one that wins.
Danger danger_in(const Rules& rules, const Position& position, std::optional<Move> favourite = {});

}  // namespace cornerstone::ugolki
