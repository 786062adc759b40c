// Who plays which game. Games count from 1, and each pair of them plays one opening from both sides.
// A round gives every pairing one pair, on the same opening, so more games only add later numbers.
// Whole pairs are dealt to the shards in turn.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/shard.h"

namespace cornerstone::match {

// Two engines, by their places in the call. In their games they have seats 0 and 1.
using Pairing = std::array<int, 2>;

// Pairs count from 0.
constexpr std::int64_t pair_of(std::int64_t game) { return (game - 1) / 2; }

constexpr Shard shard_holding(std::int64_t game, int shards) {
  return {static_cast<int>(pair_of(game) % shards) + 1, shards};
}

inline std::string shard_text(Shard shard) {
  return std::to_string(shard.number) + '/' + std::to_string(shard.count);
}

class Schedule {
 public:
  // Each of the first `seeds` engines plays `games` games against every other engine.
  Schedule(int engines, int seeds, std::int64_t games, Shard shard);

  const std::vector<Pairing>& pairings() const { return pairings_; }
  // An index into `pairings`.
  std::size_t pairing_of(std::int64_t game) const;
  // Rounds count from 0.
  std::int64_t round_of(std::int64_t game) const { return pair_of(game) / std::ssize(pairings_); }

  // Whether any shard plays it. With an odd number of games, the last round has only the odd numbers.
  bool holds(std::int64_t game) const { return 2 * round_of(game) + (game - 1) % 2 < games_; }

  // This shard's games in order, up to the first number that the schedule does not hold.
  std::int64_t first_game() const { return 2 * shard_.number - 1; }
  std::int64_t game_after(std::int64_t game) const;
  std::int64_t size() const;

 private:
  std::vector<Pairing> pairings_;
  std::int64_t games_;
  Shard shard_;
};

}  // namespace cornerstone::match
