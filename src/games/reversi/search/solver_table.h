// The solver's entries in the shared hash table. Each is matched on its whole board, so no margin rests on
// luck.
#pragma once

#include <bit>
#include <optional>

#include "games/reversi/search/board.h"
#include "search/hash_table.h"

namespace cornerstone::reversi {

// The solver makes passes that are ever less selective. They count from 1, and the last guesses nothing.
constexpr int kExactStage = 4;

struct SolverEntry {
  Bounds bounds;
  Move move = Move::pass();  // the one that gave the lower bound, if any
  int stage = 0;             // the bounds hold for this stage and earlier ones

  bool settles(int threshold, int wanted_stage) const {
    return stage >= wanted_stage && bounds.settle(threshold);
  }
};

class SolverTable {
 public:
  explicit SolverTable(HashTable& table) : table_(table) {}

  void prefetch(Board board) const { table_.prefetch(board.key()); }

  SolverEntry find(Board board) const {
    const std::optional<HashEntry> entry = table_.find(board.key(), board.own);
    return entry ? SolverEntry{std::bit_cast<Bounds>(entry->score), entry->move, entry->detail}
                 : SolverEntry{};
  }

  // Adds an answer to what is known. `move` counts only if the answer is a lower bound.
  void record(Board board, int stage, int threshold, int answer, Move move) {
    SolverEntry entry = find(board);
    if (entry.stage != stage) entry.bounds = {};
    entry.bounds.learn(answer, threshold);
    table_.store(board.key(), board.own,
                 {.score = std::bit_cast<std::int16_t>(entry.bounds),
                  .move = answer > threshold ? move : entry.move,
                  .depth = static_cast<std::uint8_t>(count(board.empty())),
                  .bound = Bound::exact,
                  .detail = static_cast<std::uint8_t>(stage)});
  }

 private:
  HashTable& table_;
};

}  // namespace cornerstone::reversi
