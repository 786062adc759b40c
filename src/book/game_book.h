// What the openings need of a game.
#pragma once

#include <span>
#include <string_view>

#include "core/game_module.h"

namespace cornerstone::book {

struct NamedOpening {
  std::string_view name;   // where players use several, " / " stands between them
  std::string_view moves;  // from the start under the default rules
};

struct GameBook {
  std::span<const NamedOpening> names;
};

}  // namespace cornerstone::book
