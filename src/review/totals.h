// What a player's moves add up to, in one game or in many.
#pragma once

#include <array>
#include <cstdint>

#include "review/review.h"

namespace cornerstone::review {

// Only moves that were a choice count.
struct Totals {
  int games = 0;
  int moves = 0;
  int best_moves = 0;
  int decisive = 0;
  std::array<int, 4> marks{};            // by Mark
  std::array<std::int64_t, 3> losses{};  // by Phase, in hundredths

  void add(const Game& game, const Review& review, Side side);

  int count_of(coach::Mark mark) const { return marks[static_cast<int>(mark)]; }
  std::int64_t loss() const { return losses[0] + losses[1] + losses[2]; }
  int mean_loss() const { return moves == 0 ? 0 : static_cast<int>((loss() + moves / 2) / moves); }
  double best_share() const { return moves == 0 ? 1 : static_cast<double>(best_moves) / moves; }
};

Totals totals_of(const Game& game, const Review& review, Side side);

}  // namespace cornerstone::review
