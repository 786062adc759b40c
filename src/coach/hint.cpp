#include "coach/hint.h"

#include <algorithm>
#include <cstdlib>

#include "base/square.h"
#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "core/notation.h"

namespace cornerstone::coach {
namespace {

using namespace phrases;
using Role = Reason::Role;

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts);
}

Value value_of(const Term& term, Language language) {
  if (const int* const number = std::get_if<int>(&term)) return *number;
  if (const Move* const move = std::get_if<Move>(&term)) return move_text(*move);
  std::vector<std::string> names;
  for (const Square square : std::get<std::vector<Square>>(term)) names.push_back(square_name(square));
  return listed(names, language);
}

std::string clause_for(const Reason& reason, Language language) {
  std::vector<Value> values;
  values.reserve(reason.terms.size());
  for (const Term& term : reason.terms) values.push_back(value_of(term, language));
  return say_with(language, reason.idea->phrase, values);
}

std::string line_sentence(const Line& line, Language language) {
  if (line.moves.size() < 2) return "";
  const bool is_shown_whole = line.score.is_proved() && line.moves.size() <= kPliesShownToTheEnd;
  const std::span<const Move> shown =
      std::span(line.moves)
          .first(is_shown_whole ? line.moves.size() : std::min(line.moves.size(), kPliesShown));
  return say(language, kBestPlay, {moves_text(shown)});
}

// The reasons that have this role. `is_named` tells whether the sentence before is about their move.
std::string reason_sentences(const Explanation& explanation, Role role, bool is_named, Language language) {
  std::vector<std::string> parts;
  for (const Reason& reason : explanation.reasons) {
    if (reason.role != role) continue;
    const bool is_first = parts.empty();
    parts.push_back(is_first && !is_named
                        ? sentence_for(reason, language)
                        : say(language, is_first ? kBecause : kAlso, {clause_for(reason, language)}));
  }
  return sentences(std::move(parts));
}

// Null unless a reason with this role rests on its line.
const Line* line_needed(const Explanation& explanation, Role role) {
  for (const Reason& reason : explanation.reasons) {
    if (reason.role == role && reason.idea->needs_line()) return &reason.about;
  }
  return nullptr;
}

// What speaks for the move or against it. If no idea fits, that is its line.
std::string own_reasons(const Explanation& explanation, bool is_named, Language language) {
  const std::vector<Move>& moves = explanation.line.moves;
  const bool names_reply = !explanation.verdict.is_sound() && moves.size() > 1 && !moves[1].is_pass();
  const bool shows_line = explanation.reasons.empty() || line_needed(explanation, Role::own) != nullptr;
  return sentences({reason_sentences(explanation, Role::own, is_named, language),
                    names_reply ? say(language, kPunishedBy, {move_text(moves[0]), move_text(moves[1])}) : "",
                    shows_line ? line_sentence(explanation.line, language) : ""});
}

std::string opening_sentence(const Explanation& explanation, Language language) {
  return explanation.opening.empty() ? "" : say(language, kReachesOpening, {explanation.opening});
}

// What speaks for the better move, or against the tempting one.
std::string others_reasons(const Explanation& explanation, Language language) {
  const Role role = explanation.verdict.is_sound() ? Role::avoided : Role::missed;
  const Line* const line = line_needed(explanation, role);
  return sentences({reason_sentences(explanation, role, false, language),
                    line != nullptr ? line_sentence(*line, language) : ""});
}

std::string what_it_does(const Game& game, Move move, Voice voice, Language language) {
  if (move.is_pass()) return say(language, kPass);
  if (const auto describe = game.kind()->coach().describe_move) return describe(game, move, voice, language);
  return voice == Voice::advising ? say(language, kPlayMove, {move_text(move)}) : "";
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
  const int moves = std::abs(line.score.mate.value_or(0));
  if (moves == 1) return say(language, wins ? kWinsAfterReply : kLosesAfterReply);
  if (moves > 1) return say(language, wins ? kWinsIn : kLosesIn, {moves});
  if (margin == 0) return say(language, wins ? kWinsTie : kLosesTie);
  return say(language, wins ? kWinsBy : kLosesBy, {margin});
}

// How much better the best move is, to follow its name.
std::string gap_to_best(const Game& game, const Explanation& explanation, Language language) {
  const Score &given = explanation.line.score, &best = explanation.best.score;
  const GameCoach& part = game.kind()->coach();
  const int loss = explanation.verdict.loss, units = (loss + 50) / 100;
  if (given.mate && best.mate && (*given.mate > 0) == (*best.mate > 0))
    return say(language, *given.mate > 0 ? kWinsSooner : kHoldsOutLonger, {units});
  if (best.mate > 0) return say(language, kIsProvedToWin);
  if (given.mate || best.mate || part.better_by_about.en.empty()) return say(language, kIsBetter);
  if (explanation.verdict.is_exact) return say(language, part.better_by_exactly, {units});
  return loss < 75 ? say(language, kBetterByHalfAMove) : say(language, part.better_by_about, {units});
}

std::string change_of_result(const Game& game, const Explanation& explanation, Language language) {
  if (explanation.verdict.grade != Grade::decisive) return "";
  const std::optional<Fate> fate = proved_fate(game, explanation.line.score);
  const std::optional<Fate> best_fate = proved_fate(game, explanation.best.score);
  if (!fate || !best_fate) return say(language, kProbablyDecides);
  if (best_fate == Fate::draws) return say(language, kDrawIntoLoss);
  return say(language, fate == Fate::draws ? kWinIntoDraw : kWinIntoLoss);
}

std::string beside_the_best(const Game& game, const Explanation& explanation, Language language) {
  const Verdict& verdict = explanation.verdict;
  const std::string best = move_text(explanation.best.move());
  if (explanation.line.move() == explanation.best.move())
    return game.legal_moves().size() == 1 ? "" : say(language, kBest);
  if (verdict.grade == Grade::best) return say(language, kAsGood, {best});
  if (verdict.is_sound())
    return say(language, explanation.best.score.mate > 0 ? kSurerWin : kALittleWorse, {best});
  const Phrase& label = verdict.mark == Mark::blunder   ? kBlunder
                        : verdict.mark == Mark::mistake ? kMistake
                                                        : kInaccuracy;
  return sentences({say(language, label, {best, gap_to_best(game, explanation, language)}),
                    change_of_result(game, explanation, language)});
}

}  // namespace

std::string sentence_for(const Reason& reason, Language language) {
  const Phrase& of_worse_move = reason.is_tempting ? kTemptingDoes : kOtherDoes;
  const Phrase& frame = reason.role == Role::own      ? kMoveDoes
                        : reason.role == Role::missed ? kBetterDoes
                                                      : of_worse_move;
  return say(language, frame, {move_text(reason.about.move()), clause_for(reason, language)});
}

std::string advice(const Game& game, const Explanation& explanation, Language language) {
  const Line& line = explanation.line;
  if (line.move().is_pass()) return sentences({say(language, kPass), what_it_leads_to(game, line, language)});
  return sentences({what_it_does(game, line.move(), Voice::advising, language),
                    own_reasons(explanation, true, language), what_it_leads_to(game, line, language),
                    opening_sentence(explanation, language), others_reasons(explanation, language)});
}

std::string judgement(const Game& game, const Explanation& explanation, Language language) {
  const Line& line = explanation.line;
  if (line.move().is_pass()) return advice(game, explanation, language);
  return sentences({what_it_does(game, line.move(), Voice::describing, language),
                    beside_the_best(game, explanation, language), own_reasons(explanation, false, language),
                    what_it_leads_to(game, line, language), opening_sentence(explanation, language),
                    others_reasons(explanation, language)});
}

std::string better_way(const Game& game, const Explanation& explanation, Language language) {
  const Line& best = explanation.best;
  const bool is_line_known = line_needed(explanation, Role::missed) != nullptr;
  return sentences({what_it_does(game, best.move(), Voice::advising, language),
                    is_line_known ? "" : line_sentence(best, language),
                    what_it_leads_to(game, best, language)});
}

}  // namespace cornerstone::coach
