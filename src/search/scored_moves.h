// Hands out moves in order of priority. It sorts only as far as it is asked, since a cutoff comes early.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "core/mechanics.h"
#include "simd/vectors.h"

namespace cornerstone {

// One number that sorts by the score, which must fit in 16 bits.
struct ScoredMove {
  ScoredMove() = default;
  constexpr ScoredMove(Move move, int score) : packed(score * 65536 + (move.from << 8 | move.to)) {}

  constexpr Move move() const { return Move::between(packed >> 8 & 0xff, packed & 0xff); }
  constexpr int score() const { return packed >> 16; }
  constexpr bool operator<(ScoredMove other) const { return packed < other.packed; }

  std::int32_t packed;
};

CORNERSTONE_BEGIN_HOT

// Calls `put(index, place)` for each rank, where the place is the number of greater ranks, or `kKept` at
// most. Counting them takes no branch. The ranks must differ, and have room for a vector after them.
template <int kKept, class Rank, class Put>
inline void place_by_rank(Rank* ranks, int size, Put put) {
  constexpr int kAtOnce = kLanesOf<Ints, Rank>;
  store_vector(ranks + size, Ints{});
  for (int first = 0; first < size; first += kAtOnce) {
    const auto some = load_vector<Ints>(ranks + first);
    Ints places{};
    for (int other = 0; other < size; ++other) places -= some < std::bit_cast<std::int32_t>(ranks[other]);
    places = lesser_of(places, Ints{} + kKept);
    for (int i = 0; i < std::min(kAtOnce, size - first); ++i) put(first + i, places[i]);
  }
}

template <int kCapacity>
class ScoredMoves {
 public:
  static constexpr int kTopPriority = 32767;

  void add(Move move, int priority) { entries_[size_++] = {move, priority}; }

  std::optional<Move> take_best() {
    if (taken_ == size_) return std::nullopt;
    // Branch-free: each pass carries the greatest entry to the front.
    std::int32_t best = entries_[taken_].packed;
    for (int i = taken_ + 1; i < size_; ++i) {
      const std::int32_t entry = entries_[i].packed;
      entries_[i].packed = std::min(entry, best);
      best = std::max(entry, best);
    }
    entries_[taken_].packed = best;
    return move_at(taken_++);
  }

  int size() const { return size_; }
  int taken() const { return taken_; }
  // Those taken come first, in the order in which they were.
  Move move_at(int index) const { return entries_[index].move(); }
  int priority_at(int index) const { return entries_[index].score(); }

 private:
  int size_ = 0;
  int taken_ = 0;
  std::array<ScoredMove, kCapacity> entries_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone
