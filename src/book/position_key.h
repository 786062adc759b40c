// One key for a position and all its images, so that transpositions and symmetries meet.
#pragma once

#include <compare>

#include "core/rules.h"

namespace cornerstone::book {

struct PositionKey {
  Bitboard mover;
  Bitboard waiting;

  auto operator<=>(const PositionKey&) const = default;
};

// The least of the position's images under the symmetries that the rules have.
PositionKey key_of(const Rules& rules, const Position& position);

}  // namespace cornerstone::book
