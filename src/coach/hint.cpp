#include "coach/hint.h"

#include <cstdlib>
#include <span>

#include "base/square.h"
#include "coach/hint_phrases.h"
#include "coach/reasons.h"
#include "coach/verdict.h"
#include "core/notation.h"
#include "games/reversi/module.h"
#include "games/ugolki/board.h"
#include "games/ugolki/module.h"

namespace cornerstone::coach {
namespace {

using namespace phrases;

constexpr std::size_t kMaxReasons = 2;

Phrase phrase_for(Reason reason) {
  switch (reason) {
    case Reason::leaves_home:
      return kLeavesHome;
    case Reason::fills_far_corner:
      return kFillsFarCorner;
    case Reason::builds_ladder:
      return kBuildsLadder;
    case Reason::spoils_chain:
      return kSpoilsChain;
    case Reason::brings_up_straggler:
      return kBringsUpStraggler;
    case Reason::uses_enemy_bridge:
      return kUsesEnemyBridge;
    case Reason::opens_exit:
      return kOpensExit;
    case Reason::takes_corner:
      return kTakesCorner;
    case Reason::forces_pass:
      return kForcesPass;
    case Reason::avoids_giving_corner:
      return kAvoidsGivingCorner;
    case Reason::holds_edge:
      return kHoldsEdge;
    case Reason::cuts_moves:
      return kCutsMoves;
    case Reason::stays_quiet:
      return kStaysQuiet;
  }
  return {};
}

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
      return kind == ugolki::kKind ? kMistakeInMoves : kMistakeInDiscs;
    case Grade::costs_discs:
      return kCostsDiscs;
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

// "a", "a and b" or "a, b and c".
std::string listed(std::span<const std::string> items, Language language) {
  if (items.size() == 1) return items.front();
  return join(items.first(items.size() - 1), ", ").append(kAnd.in(language)).append(items.back());
}

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts);
}

std::string what_it_does(const Game& game, Move move, Language language) {
  if (move.is_pass()) return say(language, kPass);
  const std::string from = square_name(move.from), to = square_name(move.to);
  if (game.kind() == reversi::kKind) {
    return say(language, kPlace, {to, static_cast<int>(game.rules().path(game.position(), move).size()) - 1});
  }
  const int gain = ugolki::squares_gained(game.position().turn, move);
  const std::string effect = say(language,
                                 gain > 0   ? kForward
                                 : gain < 0 ? kBackward
                                            : kSideways,
                                 {std::abs(gain)});
  if (ugolki::is_step(move)) return say(language, kStep, {from, to, effect});
  std::vector<std::string> jumped;
  for (const Square square : jumped_squares(game, move)) jumped.push_back(square_name(square));
  return say(language, kJump, {from, to, effect, listed(jumped, language)});
}

std::string why_it_is_good(const Game& game, Move move, Language language) {
  const auto replies =
      static_cast<int>(game.rules().legal_moves(game.rules().after(game.position(), move)).size());
  std::vector<std::string> reasons;
  for (const Reason reason : reasons_for(game, move)) {
    if (reasons.size() < kMaxReasons) reasons.push_back(say(language, phrase_for(reason), {replies}));
  }
  return reasons.empty() ? "" : say(language, kBecause, {listed(reasons, language)});
}

std::string what_it_leads_to(const Game& game, const Line& line, Language language) {
  const Outcome outcome = game.rules().outcome(game.rules().after(game.position(), line.move()));
  const int margin = std::abs(line.score.exact.value_or(0));
  if (outcome.is_over() && margin == 0) {
    return say(language, outcome.is_draw()                        ? kDrawsNow
                         : outcome.winner == game.position().turn ? kWinsNow
                                                                  : kLosesNow);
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
