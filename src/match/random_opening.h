// What the makers of openings share. Stored matches rely on a seed's openings, so none of it may change.
#pragma once

#include <cstdint>
#include <optional>

#include "base/random.h"
#include "core/game.h"

namespace cornerstone::match {

// So many sensible moves, picked at random. Empty if they run out, or end the game.
std::optional<Game> random_opening(const RulesPtr& rules, std::size_t plies, Random& random);

// The same for all eight images of the board.
std::uint64_t symmetric_key(const Position& position);

}  // namespace cornerstone::match
