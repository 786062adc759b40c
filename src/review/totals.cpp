#include "review/totals.h"

namespace cornerstone::review {

void Totals::add(const Game& game, const Review& review, Side side) {
  ++games;
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const MoveReview& move = review.moves[i];
    if (game.position_before(i).turn != side || !move.was_a_choice) continue;
    const coach::Verdict& verdict = move.explanation.verdict;
    ++moves;
    best_moves += verdict.grade == coach::Grade::best ? 1 : 0;
    decisive += verdict.grade == coach::Grade::decisive ? 1 : 0;
    ++marks[static_cast<int>(verdict.mark)];
    losses[static_cast<int>(move.phase)] += verdict.loss;
  }
}

Totals totals_of(const Game& game, const Review& review, Side side) {
  Totals totals;
  totals.add(game, review, side);
  return totals;
}

}  // namespace cornerstone::review
