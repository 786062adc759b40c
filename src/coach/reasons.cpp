#include "coach/reasons.h"

#include "coach/game_coach.h"

namespace cornerstone::coach {

std::vector<Phrase> reasons_for(const Game& game, Move move) {
  const auto reasons = game.kind()->coach().reasons;
  if (reasons == nullptr || move.is_pass()) return {};
  if (game.rules().outcome(game.rules().after(game.position(), move)).is_over()) return {};
  return reasons(game, move);
}

std::vector<Phrase> those_that_hold(std::initializer_list<Candidate> candidates) {
  std::vector<Phrase> reasons;
  for (const Candidate& candidate : candidates) {
    if (candidate.holds) reasons.push_back(candidate.reason);
  }
  return reasons;
}

}  // namespace cornerstone::coach
