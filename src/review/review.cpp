#include "review/review.h"

#include <algorithm>

#include "coach/hint.h"
#include "coach/status.h"
#include "coach/verdict.h"

namespace cornerstone::review {
namespace {

using coach::Grade;

Severity severity_of(Grade grade) {
  switch (grade) {
    case Grade::mistake:
    case Grade::costs_exactly:
      return Severity::mistake;
    case Grade::throws_away_win:
    case Grade::loses:
      return Severity::blunder;
    case Grade::wins_later:
    case Grade::loses_sooner:
    case Grade::passes_up_win:
      return Severity::doubtful;
    default:
      return Severity::sound;
  }
}

std::optional<int> loss_of(const Comparison& comparison, const coach::Verdict& verdict) {
  const Score& played = comparison.given.score;
  const Score& best = comparison.best.score;
  if (verdict.grade <= Grade::as_good) return 0;
  if (verdict.grade == Grade::wins_later || verdict.grade == Grade::loses_sooner) return 100 * verdict.amount;
  if (played.mate || best.mate) return std::nullopt;
  return std::max(0, best.centi - played.centi);
}

MoveReview review_move(Engine& engine, Move move, const Limits& limits, coach::Language language) {
  Comparison comparison = engine.compare(move, limits);
  // The closer look at the move that was played can show it to be the better one.
  if (comparison.given.score.centi > comparison.best.score.centi) comparison.best = comparison.given;
  const Game& game = engine.game();
  const coach::Verdict verdict = coach::compare(game, comparison.given, comparison.best);
  const Severity severity = severity_of(verdict.grade);
  return {.index = game.moves().size(),
          .side = game.position().turn,
          .played = comparison.given,
          .best = comparison.best,
          .loss = loss_of(comparison, verdict),
          .severity = severity,
          .sentence = coach::judge(game, comparison.given, comparison.best, language),
          .hint = severity == Severity::sound ? "" : coach::explain(game, comparison.best, language)};
}

}  // namespace

Review review_game(Engine& engine, const Game& game, const Limits& limits, coach::Language language,
                   const std::function<void(const MoveReview&)>& on_move) {
  Review review;
  engine.set_game(Game(game.shared_rules(), game.start()));
  for (const Move move : game.moves()) {
    on_move(review.moves.emplace_back(review_move(engine, move, limits, language)));
    engine.play(move, Chooser::player);
  }
  if (game.is_over()) {
    review.closing_sentence = coach::status_sentence(game, language);
  } else {
    review.next = engine.search({.limits = limits}).best();
    review.closing_sentence = coach::explain(game, *review.next, language);
  }
  return review;
}

SideSummary summary_of(const Review& review, Side side) {
  SideSummary summary;
  std::int64_t total = 0, measured = 0;
  for (const MoveReview& move : review.moves) {
    if (move.side != side) continue;
    summary.mistakes += move.severity >= Severity::mistake ? 1 : 0;
    summary.blunders += move.severity == Severity::blunder ? 1 : 0;
    if (!move.loss || move.played.move().is_pass()) continue;
    total += *move.loss;
    ++measured;
  }
  if (measured > 0) summary.mean_loss = static_cast<int>((total + measured / 2) / measured);
  return summary;
}

}  // namespace cornerstone::review
