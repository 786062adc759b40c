#include "games/ugolki/search/race_table.h"

#include <array>

#include "core/mechanics.h"
#include "games/ugolki/jumps.h"

namespace cornerstone::ugolki {

// There are 0.1 million entries for 9 men, and 0.7 million for 12.
RaceTable::RaceTable(int men) : target_(target_of(Side::white, men)), shift_(64 - (men == 9 ? 19 : 21)) {}

RaceTable& RaceTable::of(int men) {
  static RaceTable nine(9), twelve(12);
  return men == 9 ? nine : twelve;
}

// Every move can be retraced, so a breadth-first search outward from the target finds the distances to it.
bool RaceTable::build(const std::function<bool()>& must_pause) {
  constexpr std::size_t kEntriesBetweenPauses = 256;
  if (is_whole_) return true;
  const std::lock_guard lock(building_);
  if (slots_.empty()) {
    slots_.resize(std::size_t{1} << (64 - shift_));
    slots_[slot_of(target_)] = target_;
    queue_.push_back(target_);
  }
  for (; expanded_ < queue_.size(); ++expanded_) {
    if (expanded_ % kEntriesBetweenPauses == 0 && must_pause()) return false;
    add_neighbours_of(queue_[expanded_]);
  }
  queue_ = {};
  is_whole_ = true;
  return true;
}

void RaceTable::add_neighbours_of(Bitboard entry) {
  const Bitboard army = entry & ~kMovesMask, moves = (entry & kMovesMask) + 1;
  std::array<Bitboard, MoveList::kCapacity> neighbours;
  int size = 0;
  for (const Square from : SquaresOf(army)) {
    for (const Square to : SquaresOf(reach_of(from, army))) {
      neighbours[size] = army ^ bit(from) ^ bit(to);
      prefetch(neighbours[size++]);
    }
  }
  for (int i = 0; i < size; ++i) {
    Bitboard& slot = slots_[slot_of(neighbours[i])];
    if (slot != 0) continue;
    slot = neighbours[i] | moves;
    if (moves < kDepth) queue_.push_back(slot);
  }
}

}  // namespace cornerstone::ugolki
