#include "book/position_key.h"

#include <algorithm>

#include "search/game_search.h"

namespace cornerstone::book {

PositionKey key_of(const Rules& rules, const Position& position) {
  PositionKey least{position.mover, position.waiting};
  for (Symmetry symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    if (!search_of(rules.kind()).keeps_rules(position, symmetry)) continue;
    least = std::min(least, {image_of(position.mover, symmetry), image_of(position.waiting, symmetry)});
  }
  return least;
}

}  // namespace cornerstone::book
