#include "book/frequent_positions.h"

#include <algorithm>

namespace cornerstone::book {

void FrequentPositions::add(const Game& game, int most_plies) {
  const Entry* before = nullptr;
  for (std::size_t ply = 0; ply <= std::min<std::size_t>(game.moves().size(), most_plies); ++ply) {
    const Position& position = game.position_before(ply);
    if (game.rules().outcome(position).is_over()) return;
    Entry& entry = *tallies_.try_emplace(key_of(game.rules(), position)).first;
    auto& [games, parent] = entry.second;
    ++games;
    if (before != nullptr && (parent == nullptr || parent->second.games < before->second.games))
      parent = before;
    before = &entry;
  }
}

std::set<PositionKey> FrequentPositions::in_at_least(int games) const {
  std::set<PositionKey> keys;
  for (const Entry& entry : tallies_) {
    const Entry* step = entry.second.games >= games ? &entry : nullptr;
    while (step != nullptr && keys.insert(step->first).second) step = step->second.parent;
  }
  return keys;
}

}  // namespace cornerstone::book
