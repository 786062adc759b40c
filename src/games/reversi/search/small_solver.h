// Solves small endgames exactly, fastest move first. It needs no evaluation, and is too quick to need
// stopping.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "games/reversi/search/children.h"
#include "games/reversi/search/last_squares.h"
#include "games/reversi/search/parameters.h"
#include "games/reversi/search/small_table.h"
#include "games/reversi/search/stability.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class SmallSolver {
 public:
  static constexpr int kMostEmpties = 12;

  // Answers like `Bounds`.
  template <int kAtMost = kMostEmpties>
  int solve(Board board, int threshold) {
    if constexpr (kAtMost == 0) {
      return final_margin(board.own, board.enemy);
    } else if (count(board.empty()) < kAtMost) {
      return solve<kAtMost - 1>(board, threshold);
    } else {
      return solve_with<kAtMost>(board, threshold);
    }
  }

  // The nodes visited since the last call.
  std::uint64_t take_nodes() { return std::exchange(last_.nodes, 0); }

 private:
  // With fewer empty squares than these, each of the three costs more than it saves.
  static constexpr int kFewestEmptiesKept = 5;
  static constexpr int kFewestEmptiesRanked = 6;
  static constexpr int kFewestEmptiesForTranspositionCutoff = 9;
  static constexpr int kPlaces = 16;  // more than there can be moves

  template <int kEmpties>
  int solve_with(Board board, int threshold) {
    if constexpr (kEmpties <= LastSquares::kMostEmpties) {
      return last_.solve<kEmpties>(board, threshold);
    } else {
      return search<kEmpties>(board.own, board.enemy, moves_of(board), threshold);
    }
  }

  // The board comes as two words, since GCC would move a pair through memory.
  template <int kEmpties>
  [[gnu::noinline, gnu::flatten]] int search(Bitboard own, Bitboard enemy, Bitboard moves, int threshold) {
    const Board board{own, enemy};
    if (moves == 0) [[unlikely]] {
      const Bitboard replies = moves_of(board.after_pass());
      return replies == 0 ? final_margin(own, enemy) : -search<kEmpties>(enemy, own, replies, -threshold);
    }
    if (const std::optional<int> cap = stability_.cap(board, kEmpties, threshold)) return *cap;
    if constexpr (kEmpties < kFewestEmptiesKept) {
      return try_moves<kEmpties>(board, moves, threshold);
    } else {
      SmallTable::Entry& slot = table_.slot_of<kEmpties>(board);
      Bounds bounds;
      if (slot.holds(board)) [[unlikely]] {
        bounds = slot.bounds;
        if (bounds.settle(threshold)) return bounds.answer(threshold);
      }
      const int margin = try_moves<kEmpties>(board, moves, threshold);
      (margin > threshold ? bounds.lower : bounds.upper) = static_cast<std::int8_t>(margin);
      slot = {board, bounds};
      return margin;
    }
  }

  template <int kEmpties>
  int try_moves(Board board, Bitboard moves, int threshold) {
    if constexpr (kEmpties < kFewestEmptiesRanked) {
      return try_plainly<kEmpties>(board, moves, threshold);
    } else {
      return try_fastest_first<kEmpties>(board, moves, threshold);
    }
  }

  template <int kEmpties>
  int try_plainly(Board board, Bitboard moves, int threshold) {
    const Bitboard alone = ~around(board.empty());
    int best = -kBestMargin;
    do {
      const Square square = lowest(prefer(prefer(moves, alone), kCorners));
      moves ^= bit(square);
      ++last_.nodes;
      const int margin = -solve_with<kEmpties - 1>(after(board, square), -threshold);
      if (margin > threshold) return margin;
      best = std::max(best, margin);
    } while (moves != 0);
    return best;
  }

  template <int kEmpties>
  int try_fastest_first(Board board, Bitboard moves, int threshold) {
    constexpr int kMostBatches = (kEmpties + kBatchSize - 1) / kBatchSize;
    alignas(Batch) std::array<Bitboard, kMostBatches * kBatchSize> own, enemy, replies;
    Batch keys[kMostBatches];  // a cost, with the move's place in its low bits
    const int size = count(moves);
    int batches = 0;
    for (int first = 0;; first += kBatchSize, moves = Children::rest_of(moves)) {
      const Children children(board, moves);
      store_vector(&own[first], children.own);
      store_vector(&enemy[first], children.enemy);
      store_vector(&replies[first], children.replies);
      const Batch places = lane_numbers() + first;
      const Batch left_over = (size - 1 - places) >> 48;
      keys[batches++] = (cost_of(children, board.empty()) * kPlaces + places) | left_over;
      if (kMostBatches == 1 || first + kBatchSize >= size) break;
    }

    if constexpr (kEmpties >= kFewestEmptiesForTranspositionCutoff) {
      for (int place = 0; place < size; ++place) {
        const Board child{own[place], enemy[place]};
        const SmallTable::Entry& known = table_.slot_of<kEmpties - 1>(child);
        if (known.holds(child) && -known.bounds.upper > threshold) return -known.bounds.upper;
      }
    }

    int best = -kBestMargin;
    unsigned floor = 0;  // keys below it have been tried, and wrap round to the top
    for (int left = size; left > 0; --left, ++floor) {
      unsigned rise = least_short(keys[0] - floor);
      for (int i = 1; i < batches; ++i) rise = std::min(rise, least_short(keys[i] - floor));
      floor += rise;
      const unsigned place = floor % kPlaces;
      ++last_.nodes;
      const int margin = -search<kEmpties - 1>(own[place], enemy[place], replies[place], -threshold);
      if (margin > threshold) return margin;
      best = std::max(best, margin);
    }
    return best;
  }

  // A move that leaves the enemy little has a small tree, and is often good.
  static Batch cost_of(const Children& children, Bitboard empty) {
    constexpr Bitboard kXSquares = 0x0042000000004200;
    const Batch beside_empty = around_each(empty ^ children.discs);
    Batch cost = add_if_meeting(Batch{}, children.discs, Batch{} + ~kCorners, Batch{} + kCostOfNoCorner);
    cost = add_if_meeting(cost, children.discs, Batch{} + kXSquares, Batch{} + kCostOfXSquare);
    return cost + times(count_each(children.enemy & beside_empty), kCostOfFrontierDisc) +
           times(count_each(kEdges & (~children.enemy | beside_empty)), kCostOfUnsafeEdgeSquare) +
           times(count_each(children.replies), kCostOfReply) +
           times(count_each(children.replies & kCorners), kCostOfCornerReply) +
           times(count_each(children.replies & ~beside_empty), kCostOfLoneReply);
  }

  static Batch around_each(Batch sets) {
    const Batch sideways = (sets << 1 & ~kFileA) | (sets >> 1 & ~kFileH);
    return sideways | (sideways | sets) << 8 | (sideways | sets) >> 8;
  }

  LastSquares last_;
  StabilityCutoff stability_;
  SmallTable table_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
