// Which games a shard plays. Games count from 1, and whole pairs of them are dealt to the shards in turn.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/shard.h"

namespace cornerstone::match {

// Pairs count from 0.
constexpr std::int64_t pair_of(std::int64_t game) { return (game - 1) / 2; }

constexpr Shard shard_holding(std::int64_t game, int shards) {
  return {static_cast<int>(pair_of(game) % shards) + 1, shards};
}

// The game that a shard plays after `earlier` others.
constexpr std::int64_t game_after(std::int64_t earlier, Shard shard) {
  return 2 * (earlier / 2 * shard.count + shard.number - 1) + earlier % 2 + 1;
}

// How many of the first `games` games are a shard's.
constexpr std::int64_t share_of(std::int64_t games, Shard shard) {
  const std::int64_t round = 2 * shard.count;
  return games / round * 2 + std::clamp<std::int64_t>(games % round - 2 * (shard.number - 1), 0, 2);
}

inline std::string shard_text(Shard shard) {
  return std::to_string(shard.number) + '/' + std::to_string(shard.count);
}

}  // namespace cornerstone::match
