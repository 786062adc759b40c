// One thread's memory of small endgames. Each entry is matched on its whole board.
#pragma once

#include <array>

#include "games/reversi/search/board.h"

namespace cornerstone::reversi {

class SmallTable {
 public:
  struct Entry {
    Board board{};
    Bounds bounds;

    // One test, which is nearly always false and so easy to predict.
    bool holds(Board other) const { return ((board.own ^ other.own) | (board.enemy ^ other.enemy)) == 0; }
  };

  // The smallest endgames are so many that they would push the others out, so they have slots of their own.
  template <int kEmpties>
  Entry& slot_of(Board board) {
    if constexpr (kEmpties < kFewestEmptiesKeptLong) return brief_[board.quick_key() >> (64 - kBriefBits)];
    return lasting_[board.quick_key() >> (64 - kLastingBits)];
  }

 private:
  static constexpr int kFewestEmptiesKeptLong = 8;
  static constexpr int kBriefBits = 10, kLastingBits = 14;  // for a core's first and second caches

  std::array<Entry, 1 << kBriefBits> brief_;
  std::array<Entry, 1 << kLastingBits> lasting_;
};

}  // namespace cornerstone::reversi
