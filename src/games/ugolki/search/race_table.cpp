#include "games/ugolki/search/race_table.h"

#include <array>
#include <chrono>
#include <deque>

#include "core/mechanics.h"
#include "games/ugolki/jumps.h"
#include "games/ugolki/search/diagonals.h"

namespace cornerstone::ugolki {

// An army gains one diagonal a move at most, and c1 is on the third.
static_assert(std::ranges::all_of(kLayouts,
                                  [](const Layout& layout) {
                                    const int nearest = diagonal_of(lowest(layout.target(Side::white)));
                                    return layout.race_depth <= 7 && nearest - layout.race_depth > 2;
                                  }),
              "the moves must fit in the bits that no army uses");

RaceTable::RaceTable(const Layout& layout)
    : target_(layout.target(Side::white)), depth_(layout.race_depth), shift_(64 - layout.race_bits) {}

RaceTable& RaceTable::of(const Layout& layout) {
  static std::deque<RaceTable> tables(kLayouts.begin(), kLayouts.end());
  return tables[index_of(layout)];
}

// Every move can be retraced, so a breadth-first search outward from the target finds the distances to it.
bool RaceTable::build(const std::function<bool()>& must_pause) {
  constexpr std::size_t kEntriesBetweenPauses = 256;
  if (is_whole_) return true;
  // Another engine may be building it, and this one must still be able to stop.
  std::unique_lock lock(building_, std::defer_lock);
  while (!lock.try_lock_for(std::chrono::milliseconds(1))) {
    if (must_pause()) return false;
  }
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
    if (static_cast<int>(moves) < depth_) queue_.push_back(slot);
  }
}

}  // namespace cornerstone::ugolki
