// Hands out moves in order of priority. It sorts only as far as it is asked, since a cutoff comes early.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "core/mechanics.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <int kCapacity>
class ScoredMoves {
 public:
  static constexpr int kTopPriority = 32767;

  // The priority must fit in 16 bits.
  void add(Move move, int priority) { entries_[size_++] = priority * 65536 + (move.from << 8 | move.to); }

  std::optional<Move> take_best() {
    if (taken_ == size_) return std::nullopt;
    // Branch-free: each pass carries the greatest entry to the front.
    std::int32_t best = entries_[taken_];
    for (int i = taken_ + 1; i < size_; ++i) {
      const std::int32_t entry = entries_[i];
      entries_[i] = std::min(entry, best);
      best = std::max(entry, best);
    }
    entries_[taken_] = best;
    return move_at(taken_++);
  }

  int size() const { return size_; }
  int taken() const { return taken_; }
  // Those taken come first, in the order in which they were.
  Move move_at(int index) const { return Move::between(entries_[index] >> 8 & 0xff, entries_[index] & 0xff); }
  int priority_at(int index) const { return entries_[index] >> 16; }

 private:
  int size_ = 0;
  int taken_ = 0;
  std::array<std::int32_t, kCapacity> entries_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone
