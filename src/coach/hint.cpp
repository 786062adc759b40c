#include "coach/hint.h"

#include <cstdlib>

#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "coach/reasons.h"
#include "coach/verdict.h"
#include "core/notation.h"

namespace cornerstone::coach {
namespace {

using namespace phrases;

constexpr std::size_t kMaxReasons = 2;

Phrase phrase_for(Grade grade, GameKind kind) {
  switch (grade) {
    case Grade::only_move:
      return kOnlyMove;
    case Grade::best:
      return kBest;
    case Grade::as_good:
      return kAsGood;
    case Grade::a_little_worse:
      return kALittleWorse;
    case Grade::mistake:
      return kind->coach().mistake;
    case Grade::costs_exactly:
      return kCostsExactly;
    case Grade::wins_later:
      return kWinsLater;
    case Grade::loses_sooner:
      return kLosesSooner;
    case Grade::passes_up_win:
      return kPassesUpWin;
    case Grade::throws_away_win:
      return kThrowsAwayWin;
    case Grade::loses:
      return kLoses;
  }
  return {};
}

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts);
}

std::string what_it_does(const Game& game, Move move, Language language) {
  if (move.is_pass()) return say(language, kPass);
  if (const auto describe = game.kind()->coach().describe_move) return describe(game, move, language);
  return say(language, kPlayMove, {move_text(move)});
}

std::string why_it_is_good(const Game& game, Move move, Language language) {
  const auto replies =
      static_cast<int>(game.rules().legal_moves(game.rules().after(game.position(), move)).size());
  std::vector<std::string> reasons;
  for (const Phrase& reason : reasons_for(game, move)) {
    if (reasons.size() < kMaxReasons) reasons.push_back(say(language, reason, {replies}));
  }
  return reasons.empty() ? "" : say(language, kBecause, {listed(reasons, language)});
}

std::string what_it_leads_to(const Game& game, const Line& line, Language language) {
  const Outcome outcome = game.rules().outcome(game.rules().after(game.position(), line.move()));
  const int margin = std::abs(line.score.exact.value_or(0));
  if (outcome.is_over() && margin == 0) {
    if (outcome.is_draw()) return say(language, kDrawsNow);
    return say(language, outcome.winner == game.position().turn ? kWinsNow : kLosesNow);
  }
  const std::optional<Fate> fate = proved_fate(game, line.score);
  if (!fate) return "";
  if (fate == Fate::draws) return say(language, kDraws);
  const bool wins = fate == Fate::wins;
  if (line.score.mate) return say(language, wins ? kWinsIn : kLosesIn, {std::abs(*line.score.mate)});
  if (margin == 0) return say(language, wins ? kWinsTie : kLosesTie);
  return say(language, wins ? kWinsBy : kLosesBy, {margin});
}

}  // namespace

std::string explain(const Game& game, const Line& best, Language language) {
  return sentences({what_it_does(game, best.move(), language), why_it_is_good(game, best.move(), language),
                    what_it_leads_to(game, best, language)});
}

std::string judge(const Game& game, const Line& given, const Line& best, Language language) {
  const Verdict verdict = compare(game, given, best);
  // Praise for a bad move would be true, but would mislead.
  const bool is_sound = verdict.grade <= Grade::a_little_worse;
  return sentences(
      {what_it_does(game, given.move(), language),
       is_sound ? why_it_is_good(game, given.move(), language) : "", what_it_leads_to(game, given, language),
       say(language, phrase_for(verdict.grade, game.kind()), {move_text(best.move()), verdict.amount})});
}

}  // namespace cornerstone::coach
