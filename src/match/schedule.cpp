#include "match/schedule.h"

namespace cornerstone::match {

Schedule::Schedule(int engines, int seeds, std::int64_t games, Shard shard) : games_(games), shard_(shard) {
  for (int first = 0; first < seeds; ++first) {
    for (int second = first + 1; second < engines; ++second) pairings_.push_back({first, second});
  }
}

std::size_t Schedule::pairing_of(std::int64_t game) const {
  return static_cast<std::size_t>(pair_of(game)) % pairings_.size();
}

std::int64_t Schedule::game_after(std::int64_t game) const {
  if (game % 2 == 1 && holds(game + 1)) return game + 1;
  return 2 * (pair_of(game) + shard_.count) + 1;
}

std::int64_t Schedule::size() const {
  const auto own_pairs_in = [&](std::int64_t rounds) {
    return (rounds * std::ssize(pairings_) + shard_.count - shard_.number) / shard_.count;
  };
  return own_pairs_in((games_ + 1) / 2) + own_pairs_in(games_ / 2);  // the odd games and the even ones
}

}  // namespace cornerstone::match
