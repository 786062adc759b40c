// The search's scale of scores.
#pragma once

#include "core/position.h"
#include "core/score.h"

namespace cornerstone {

// Scores are in hundredths, for the side to move. A win N plies from the root is kWin - N.
constexpr int kInfinity = 32000;
constexpr int kWin = 31000;
constexpr int kMaxEstimate = 20000;

constexpr bool is_estimate(int score) { return score >= -kMaxEstimate && score <= kMaxEstimate; }

// The same result, so many plies farther off.
constexpr int delayed(int score, int plies) {
  return is_estimate(score) ? score : score > 0 ? score - plies : score + plies;
}

// The score of a finished Ugolki game, for the side to move.
constexpr int score_of_result(const Position& position, const Outcome& outcome, int height) {
  if (!outcome.winner) return 0;
  return outcome.winner == position.turn ? kWin - height : height - kWin;
}

constexpr Score score_from(int score) {
  if (is_estimate(score)) return {.centi = score};
  const int moves = (kWin - (score > 0 ? score : -score) + 1) / 2;
  return {.centi = score, .mate = score > 0 ? moves : -moves};
}

}  // namespace cornerstone
