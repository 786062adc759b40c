// Lets several threads solve one position. All walk the same tree; each puts off the moves that another is
// busy with, and drops a search as soon as another has answered it.
#pragma once

#include <array>

#include "games/reversi/search/parameters.h"
#include "games/reversi/search/solver_table.h"
#include "search/claims.h"
#include "search/model.h"

namespace cornerstone::reversi {

class SolverThreads {
 public:
  SolverThreads(HashTable& table, Claims* claims) : table_(table), claims_(claims) {}

  bool shares(int empties) const { return claims_ != nullptr && empties >= kSplitEmpties; }

  bool is_taken(std::uint64_t key) const { return claims_->has(key); }

  void begin(Board board, int threshold, int stage) {
    claims_->add(board.key());
    for (int level = 0; level < size_ && !is_overtaken(); ++level) {
      const NullWindow& search = open_searches_[level];
      if (table_.find(search.board).settles(search.threshold, stage)) answered_level_ = level;
    }
    open_searches_[size_++] = {board, threshold};
  }

  // Whether one of this thread's open searches has been answered. Its work on that one then means nothing.
  bool is_overtaken() const { return answered_level_ != kNone; }

  // Returns whether it was this very search that another thread answered, so that it must be asked again.
  bool end() {
    claims_->remove(open_searches_[--size_].board.key());
    if (answered_level_ != size_) return false;
    answered_level_ = kNone;
    return true;
  }

 private:
  static constexpr int kNone = -1;

  struct NullWindow {
    Board board;
    int threshold;
  };

  SolverTable table_;
  Claims* claims_;
  std::array<NullWindow, kMaxHeight> open_searches_{};
  int size_ = 0;
  int answered_level_ = kNone;
};

}  // namespace cornerstone::reversi
