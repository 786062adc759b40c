// One key for a position and all its images, so that transpositions and symmetries meet.
#pragma once

#include <bitset>
#include <compare>

#include "base/symmetry.h"
#include "core/rules.h"

namespace cornerstone::book {

struct PositionKey {
  Bitboard mover;
  Bitboard waiting;
  int ply;  // zero in a game whose pieces tell it

  auto operator<=>(const PositionKey&) const = default;
};

// A position turned into the least of its images under the symmetries that the rules have.
class View {
 public:
  View(const Rules& rules, const Position& position);

  const PositionKey& key() const { return key_; }
  // The move as the key sees it. In a symmetric position, moves that are images of each other get the same.
  Move turned(Move move) const;

 private:
  PositionKey key_;
  Symmetry standard_;
  std::bitset<kSymmetries> to_key_;  // the symmetries that lead from the standard view to the key
};

inline PositionKey key_of(const Rules& rules, const Position& position) {
  return View(rules, position).key();
}

}  // namespace cornerstone::book
