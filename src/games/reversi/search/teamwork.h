// Lets several threads solve one position. All walk the same tree; each puts off the moves that another is
// busy with, and drops a question as soon as another has answered it.
#pragma once

#include <array>

#include "games/reversi/search/solver_table.h"
#include "search/claims.h"
#include "search/model.h"

namespace cornerstone::reversi {

class Teamwork {
 public:
  Teamwork(HashTable& table, Claims* claims) : table_(table), claims_(claims) {}

  // Smaller positions are not worth the bookkeeping.
  bool shares(int empties) const { return claims_ != nullptr && empties >= kFewestEmptiesShared; }

  bool is_taken(std::uint64_t key) const { return claims_->has(key); }

  void begin(Board board, int threshold, int stage) {
    claims_->add(board.key());
    for (int level = 0; level < size_ && !is_overtaken(); ++level) {
      const Question& question = questions_[level];
      if (table_.find(question.board).settles(question.threshold, stage)) answered_level_ = level;
    }
    questions_[size_++] = {board, threshold};
  }

  // Whether one of this thread's open questions has been answered. Its work on that one then means nothing.
  bool is_overtaken() const { return answered_level_ != kNone; }

  // Returns whether it was this very question that another thread answered, so that it must be asked again.
  bool end() {
    claims_->remove(questions_[--size_].board.key());
    if (answered_level_ != size_) return false;
    answered_level_ = kNone;
    return true;
  }

 private:
  static constexpr int kFewestEmptiesShared = 14;
  static constexpr int kNone = -1;

  struct Question {
    Board board;
    int threshold;
  };

  SolverTable table_;
  Claims* claims_;
  std::array<Question, kMaxHeight> questions_{};
  int size_ = 0;
  int answered_level_ = kNone;
};

}  // namespace cornerstone::reversi
