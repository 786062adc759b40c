#include "coach/verdict.h"

#include "coach/game_coach.h"

namespace cornerstone::coach {
namespace {

// Compares two proofs of the same fate.
Verdict compare_proofs(const Score& given, const Score& best) {
  if (given.mate && best.mate && *given.mate > *best.mate) {
    return {*given.mate > 0 ? Grade::wins_later : Grade::loses_sooner, *given.mate - *best.mate};
  }
  if (given.exact && best.exact && *given.exact < *best.exact)
    return {Grade::costs_exactly, *best.exact - *given.exact};
  return {Grade::as_good};
}

Verdict compare_estimates(GameKind kind, const Score& given, const Score& best) {
  const int loss = best.centi - given.centi;
  if (loss <= 0) return {Grade::as_good};
  if (loss < kind->coach().least_mistake) return {Grade::a_little_worse};
  return {Grade::mistake, (loss + 50) / 100};
}

}  // namespace

std::optional<Fate> proved_fate(const Game& game, const Score& score) {
  if (!score.is_proved()) return std::nullopt;
  const int lead = score.mate ? *score.mate : *score.exact;
  if (lead != 0) return lead > 0 ? Fate::wins : Fate::loses;
  const std::optional<Side> winner = game.kind()->coach().tie_winner(game.rules());
  if (!winner) return Fate::draws;
  return winner == game.position().turn ? Fate::wins : Fate::loses;
}

Verdict compare(const Game& game, const Line& given, const Line& best) {
  if (given.move() == best.move()) return {game.legal_moves().size() == 1 ? Grade::only_move : Grade::best};
  const std::optional<Fate> fate = proved_fate(game, given.score);
  const std::optional<Fate> best_fate = proved_fate(game, best.score);
  if (fate && fate == best_fate) return compare_proofs(given.score, best.score);
  if (best_fate == Fate::wins) return {fate ? Grade::throws_away_win : Grade::passes_up_win};
  // A solved margin is in the same units as an estimate, so the two can be compared. A mate is not.
  const bool has_mate = given.score.mate || best.score.mate;
  if (!has_mate && !(fate && best_fate)) return compare_estimates(game.kind(), given.score, best.score);
  if (fate == Fate::wins || best_fate == Fate::loses) return {Grade::as_good};
  if (fate == Fate::loses) return {Grade::loses};
  return compare_estimates(game.kind(), given.score, best.score);
}

}  // namespace cornerstone::coach
