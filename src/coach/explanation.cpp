#include "coach/explanation.h"

#include <algorithm>
#include <functional>

#include "coach/game_coach.h"
#include "coach/phrases.h"

namespace cornerstone::coach {
namespace {

constexpr int kTemptingMoves = 4;

constexpr Idea kOnlyMove = {"only_move", "", 0, phrases::kIsOnlyMove};
constexpr Idea kAllAlike = {"all_alike", "", 0, phrases::kIsLikeAll};
constexpr Idea kLost = {"lost", "", 0, phrases::kNothingSaves};
constexpr Idea kResult = {"result", "", 0, phrases::kKeepsResult, Idea::comparison};

std::vector<Square> ends_of(Move move) { return squares_in(bit(move.from) | bit(move.to)); }

std::vector<Reason> why_it_is_best(const Game& game, const Line& given, std::span<const Line> rivals,
                                   int komi) {
  if (game.legal_moves().size() == 1)
    return {{.idea = &kOnlyMove, .squares = ends_of(given.move()), .about = given}};
  for (const Line& rival : rivals) {
    std::vector<Reason> reasons = reasons_for(game, given, rival);
    if (reasons.empty()) continue;
    const std::vector<Move> moves = by_temptation(game);
    for (Reason& reason : reasons)
      reason.is_tempting = std::ranges::find(moves, rival.move()) - moves.begin() < kTemptingMoves;
    return reasons;
  }
  const std::optional<Fate> fate = proved_fate(game, given.score, komi);
  for (const Line& rival : rivals) {
    if (fate > Fate::loses && proved_fate(game, rival.score, komi) == Fate::loses)
      return {{&kResult, ends_of(rival.move()), {rival.move()}, Reason::Role::own, given, rival.move()}};
  }
  return {};
}

}  // namespace

Explanation explain(const Game& game, const Line& given, const Line& best, const Circumstances& circumstances,
                    std::span<const Line> rivals) {
  Explanation explanation{given, best, compare(game, given, best, circumstances), {}, circumstances.komi};
  if (given.move().is_pass()) return explanation;
  explanation.reasons = explanation.is_best() ? why_it_is_best(game, given, rivals, circumstances.komi)
                                              : reasons_against(game, given, best);
  // Ground gained counts for nothing where a rule ends the game first.
  if (explanation.verdict.is_sound() && best.score.mate.value_or(0) < 0 &&
      (explanation.reasons.empty() || game.kind()->coach().is_lost(game.rules(), game.position())))
    explanation.reasons = {{.idea = &kLost, .squares = ends_of(given.move()), .about = given}};
  return explanation;
}

Reason all_moves_alike(const Line& line) {
  return {.idea = &kAllAlike, .squares = ends_of(line.move()), .about = line};
}

std::vector<Move> by_temptation(const Game& game) {
  std::vector<Move> moves = game.legal_moves();
  const auto temptation = game.kind()->coach().temptation;
  if (moves.size() > 1)
    std::ranges::stable_sort(moves, std::greater(),
                             [&](Move move) { return temptation(game.position(), move); });
  return moves;
}

}  // namespace cornerstone::coach
