// Solves small endgames exactly, fastest move first. It needs no evaluation, and is too quick to need
// stopping.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "games/reversi/search/children.h"
#include "games/reversi/search/last_squares.h"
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

  // The most that the margin can be, as far as is remembered. It knows only of the larger endgames.
  template <int kEmpties = kMostEmpties>
  int upper_bound(Board board) {
    const SmallTable::Entry& known = table_.slot_of<kEmpties>(board);
    return known.holds(board) ? known.bounds.upper : kBestMargin;
  }

  // The nodes visited since the last call.
  std::uint64_t take_nodes() { return std::exchange(last_.nodes, 0); }

 private:
  // With fewer empty squares than these, each of the four costs more than it saves.
  static constexpr int kFewestEmptiesKept = 5;
  static constexpr int kFewestEmptiesRanked = 6;
  static constexpr int kFewestEmptiesForFrontier = 8;
  static constexpr int kFewestEmptiesForTranspositionCutoff = 9;
  static constexpr int kPlaces = 16;  // more than there can be moves

  // With the fewest empty squares that are ranked, and with the most.
  struct OrderWeight {
    int fewest;
    int most;
  };
  // What a move costs for its square, for each disc that it leaves beside an empty square, for each edge
  // square that is not the mover's or is beside one, and for each reply. A lone reply has no empty square
  // beside it.
  static constexpr OrderWeight kNoCorner{18, 36}, kXSquare{14, 34}, kFrontierDisc{1, 5},
      kUnsafeEdgeSquare{4, 2};
  static constexpr OrderWeight kPass{148, 44}, kReply{73, 54}, kCornerReply{32, 73}, kLoneReply{17, 30};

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
      keys[batches++] = (cost_of<kEmpties>(children, board.empty()) * kPlaces + places) | left_over;
      if (kMostBatches == 1 || first + kBatchSize >= size) break;
    }

    if constexpr (kEmpties >= kFewestEmptiesForTranspositionCutoff) {
      for (int place = 0; place < size; ++place) {
        const int least = -upper_bound<kEmpties - 1>({own[place], enemy[place]});
        if (least > threshold) return least;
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

  // A move that leaves the enemy little has a small tree, and is often good. One that makes him pass is not,
  // since it gives up the last move.
  template <int kEmpties>
  static Batch cost_of(const Children& children, Bitboard empty) {
    constexpr Bitboard kXSquares = 0x0042000000004200;
    constexpr auto weight = [](OrderWeight ends) {
      return ends.fewest + (ends.most - ends.fewest) * (kEmpties - kFewestEmptiesRanked) /
                               (kMostEmpties - kFewestEmptiesRanked);
    };
    const Batch beside_empty = around_each(empty ^ children.discs);
    Batch cost =
        add_if_meeting(Batch{} + weight(kPass), children.replies, children.replies, Batch{} - weight(kPass));
    cost = add_if_meeting(cost, children.discs, Batch{} + ~kCorners, Batch{} + weight(kNoCorner));
    cost = add_if_meeting(cost, children.discs, Batch{} + kXSquares, Batch{} + weight(kXSquare));
    if constexpr (kEmpties >= kFewestEmptiesForFrontier)
      cost += times(count_each(children.enemy & beside_empty), weight(kFrontierDisc));
    return cost + times(count_each(kEdges & (~children.enemy | beside_empty)), weight(kUnsafeEdgeSquare)) +
           times(count_each(children.replies), weight(kReply)) +
           times(count_each(children.replies & kCorners), weight(kCornerReply)) +
           times(count_each(children.replies & ~beside_empty), weight(kLoneReply));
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
