// Solves small endgames exactly, fastest move first. It needs no evaluation, and is too quick to need
// stopping.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "games/reversi/search/last_squares.h"
#include "games/reversi/search/parameters.h"

namespace cornerstone::reversi {

// How good it usually is to play on a square.
inline constexpr std::array<std::int8_t, kSquares> kSquareValues = [] {
  constexpr int kQuarter[4][4] = {{9, 2, 7, 6}, {2, 0, 3, 4}, {7, 3, 5, 5}, {6, 4, 5, 5}};
  std::array<std::int8_t, kSquares> values{};
  for (Square square = 0; square < kSquares; ++square) {
    const int file = file_of(square), rank = rank_of(square);
    values[square] = static_cast<std::int8_t>(kQuarter[std::min(rank, 7 - rank)][std::min(file, 7 - file)]);
  }
  return values;
}();

CORNERSTONE_BEGIN_HOT

// Corners count twice. A move that leaves the enemy little has a small tree, and is often good.
inline int weighted_mobility(Bitboard moves) { return count(moves) + count(moves & kCorners); }

class SmallSolver {
 public:
  // Answers like `Bounds`.
  [[gnu::noinline]] int solve(Board board, int threshold) {
    const Bitboard empty = board.empty(), odd = odd_quadrants(empty);
    if (count(empty) > LastSquares::kMostEmpties)
      return solve(board, moves_of(board), count(empty), threshold, odd);
    return solve_last<LastSquares::kMostEmpties>(board, threshold, odd);
  }

  // The nodes visited since the last call.
  std::uint64_t take_nodes() { return std::exchange(last_.nodes, 0); }

 private:
  static constexpr int kCacheBits = 12;  // small enough to stay in a core's own cache

  static constexpr int kKnownBest = 1000;

  struct CacheEntry {
    Board board{};
    Bounds bounds;
    std::uint8_t best_square = kSquares;
  };

  struct Child {
    Board board;
    Bitboard moves;
  };

  template <int kAtMost>
  int solve_last(Board board, int threshold, Bitboard odd) {
    if constexpr (kAtMost == 0) {
      return final_margin(board.own, board.enemy);
    } else {
      if (count(board.empty()) < kAtMost) return solve_last<kAtMost - 1>(board, threshold, odd);
      return last_.solve<kAtMost>(board, threshold, odd);
    }
  }

  [[gnu::noinline, gnu::flatten]] int solve(Board board, Bitboard moves, int empties, int threshold,
                                            Bitboard odd) {
    if (moves == 0) [[unlikely]] {
      const Bitboard replies = moves_of(board.after_pass());
      if (replies == 0) return final_margin(board.own, board.enemy);
      return -solve(board.after_pass(), replies, empties, -threshold, odd);
    }
    CacheEntry& slot = cache_[board.key() >> (64 - kCacheBits)];
    __builtin_prefetch(&slot);
    if (const std::optional<int> cap = stability_cutoff(board, empties, threshold)) return *cap;
    if (empties == LastSquares::kMostEmpties) {
      return last_.try_moves<LastSquares::kMostEmpties>(board, moves, threshold, odd);
    }
    CacheEntry entry = slot.board == board ? slot : CacheEntry{board};
    if (entry.bounds.settle(threshold)) return entry.bounds.answer(threshold);
    const int margin = try_moves(entry, moves, empties, threshold, odd);
    entry.bounds.learn(margin, threshold);
    slot = entry;
    return margin;
  }

  int try_moves(CacheEntry& entry, Bitboard moves, int empties, int threshold, Bitboard odd) {
    std::array<Child, kSquares> children;
    std::array<int, kSquares> order;  // a priority, with the square in its low bits
    int size = 0;
    for (const Square square : SquaresOf(moves)) {
      const Board child = after(entry.board, square);
      const Bitboard replies = moves_of(child);
      children[square] = {child, replies};
      const int priority =
          square == entry.best_square ? kKnownBest : priority_of(square, children[square], odd);
      order[size++] = priority * kSquares + square;
    }
    int best = -kBestMargin;
    while (size > 0) {
      const Square square = take_greatest(order, size) & (kSquares - 1);
      ++last_.nodes;
      const int margin = -solve(children[square].board, children[square].moves, empties - 1, -threshold,
                                odd ^ kSurroundings[square].quadrant);
      if (margin > threshold) {
        entry.best_square = static_cast<std::uint8_t>(square);
        return margin;
      }
      best = std::max(best, margin);
    }
    return best;
  }

  static int priority_of(Square square, const Child& child, Bitboard odd) {
    const bool is_alone = (kSurroundings[square].neighbours & child.board.empty()) == 0;
    return kSquareValues[square] + kParityBonus * int{has(odd, square)} + kLoneSquareBonus * int{is_alone} -
           kFastestFirstCost * weighted_mobility(child.moves);
  }

  static int take_greatest(std::array<int, kSquares>& values, int& size) {
    int greatest = values[--size];
    for (int i = 0; i < size; ++i) {
      const int value = values[i];
      values[i] = std::min(value, greatest);
      greatest = std::max(value, greatest);
    }
    return greatest;
  }

  LastSquares last_;
  std::vector<CacheEntry> cache_ = std::vector<CacheEntry>(std::size_t{1} << kCacheBits);
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
