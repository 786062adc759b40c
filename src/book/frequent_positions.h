// Finds the positions that many games reach.
#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "book/position_key.h"
#include "core/game.h"

namespace cornerstone::book {

class FrequentPositions {
 public:
  void add(const Game& game, int most_plies);

  // Those that stand in so many games. Games may meet there by rarer ways, so one way to each is included.
  std::set<PositionKey> in_at_least(int games) const;

 private:
  struct Tally;
  using Entry = std::pair<const PositionKey, Tally>;
  struct Tally {
    std::int64_t games = 0;
    const Entry* parent = nullptr;  // the most frequent of those that led here
  };

  std::map<PositionKey, Tally> tallies_;
};

}  // namespace cornerstone::book
