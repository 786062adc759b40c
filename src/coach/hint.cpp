#include "coach/hint.h"

#include <algorithm>
#include <cstdlib>

#include "base/square.h"
#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "coach/status.h"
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
  return line.moves.size() < 2 ? "" : say(language, kBestPlay, {moves_text(shown_part(line))});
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
  return sentences(
      {explanation.is_theory ? say(language, kIsTheory) : "",
       explanation.opening.empty() ? "" : say(language, kReachesOpening, {explanation.opening})});
}

// What speaks for the better move, or against the tempting one.
std::string others_reasons(const Explanation& explanation, Language language) {
  const Role role = explanation.is_best() ? Role::avoided : Role::missed;
  const Line* const line = line_needed(explanation, role);
  // Where no idea tells why a move is a little worse, the two lines must.
  if (explanation.verdict.grade == Grade::good && explanation.reasons.empty())
    return say(language, kBetterLine, {moves_text(shown_part(explanation.best))});
  return sentences({reason_sentences(explanation, role, false, language),
                    line != nullptr ? line_sentence(*line, language) : ""});
}

std::string what_it_does(const Game& game, Move move, Voice voice, Language language) {
  if (move.is_pass()) return say(language, kPass);
  if (const auto describe = game.kind()->coach().describe_move) return describe(game, move, voice, language);
  return voice == Voice::advising ? say(language, kPlayMove, {move_text(move)}) : "";
}

std::string what_it_leads_to(const Game& game, const Line& line, int komi, Language language) {
  const std::optional<Fate> fate = proved_fate(game, line.score, komi);
  if (fate && komi != 0)
    return say(language, fate == Fate::wins    ? kWinsWithKomi
                         : fate == Fate::loses ? kLosesWithKomi
                                               : kDrawsWithKomi);
  const Outcome outcome = game.rules().outcome(game.rules().after(game.position(), line.move()));
  const int margin = std::abs(line.score.exact.value_or(0));
  if (outcome.is_over() && margin == 0) {
    if (outcome.is_draw()) return say(language, kDrawsNow);
    return say(language, outcome.winner == game.position().turn ? kWinsNow : kLosesNow);
  }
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
  if (given.mate && !best.is_proved() && best.centi < 0) return say(language, kKeepsAChance);
  if (given.mate || best.mate || part.better_by_about.en.empty()) return say(language, kIsBetter);
  if (explanation.verdict.is_exact) return say(language, part.better_by_exactly, {units});
  return loss < 75 ? say(language, kBetterByHalfAMove) : say(language, part.better_by_about, {units});
}

std::string change_of_result(const Game& game, const Explanation& explanation, Language language) {
  if (explanation.verdict.grade != Grade::decisive) return "";
  const std::optional<Fate> fate = proved_fate(game, explanation.line.score, explanation.komi);
  const std::optional<Fate> best_fate = proved_fate(game, explanation.best.score, explanation.komi);
  if (!fate || !best_fate) return say(language, kProbablyDecides);
  if (best_fate == Fate::draws) return say(language, kDrawIntoLoss);
  return say(language, fate == Fate::draws ? kWinIntoDraw : kWinIntoLoss);
}

// A proof and an estimate are never called equal.
const Phrase& how_a_sound_move_compares(const Game& game, const Explanation& explanation) {
  const Score &given = explanation.line.score, &best = explanation.best.score;
  const auto is_won = [&](const Score& score) {
    return proved_fate(game, score, explanation.komi) == Fate::wins;
  };
  if (explanation.verdict.is_excused) return kOnlyHindsight;
  if (!explanation.is_best())
    return is_won(best) && !given.is_proved() && given.centi + explanation.komi > 0 ? kSurerWin
                                                                                    : kALittleWorse;
  if (given.is_proved() == best.is_proved()) return kAsGood;
  return is_won(given) ? kOnlyThisIsProved : kSeemsNoWorse;
}

std::string beside_the_best(const Game& game, const Explanation& explanation, Language language) {
  const Verdict& verdict = explanation.verdict;
  const std::string best = move_text(explanation.best.move());
  if (explanation.line.move() == explanation.best.move())
    return game.legal_moves().size() == 1 ? "" : say(language, kBest);
  if (verdict.is_sound()) return say(language, how_a_sound_move_compares(game, explanation), {best});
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
  if (line.move().is_pass())
    return sentences({say(language, kPass), what_it_leads_to(game, line, explanation.komi, language)});
  // A warning is no use where the search has proved who wins.
  const bool is_decided =
      proved_fate(game, line.score, explanation.komi).value_or(Fate::draws) != Fate::draws;
  return sentences({what_it_does(game, line.move(), Voice::advising, language),
                    own_reasons(explanation, true, language),
                    is_decided ? "" : warning_sentences(game, line.move(), language),
                    what_it_leads_to(game, line, explanation.komi, language),
                    opening_sentence(explanation, language), others_reasons(explanation, language)});
}

std::string judgement(const Game& game, const Explanation& explanation, Language language) {
  const Line& line = explanation.line;
  if (line.move().is_pass()) return advice(game, explanation, language);
  return sentences({what_it_does(game, line.move(), Voice::describing, language),
                    beside_the_best(game, explanation, language), own_reasons(explanation, false, language),
                    what_it_leads_to(game, line, explanation.komi, language),
                    opening_sentence(explanation, language), others_reasons(explanation, language)});
}

std::string better_way(const Game& game, const Explanation& explanation, Language language) {
  const Line& best = explanation.best;
  const bool is_line_known = line_needed(explanation, Role::missed) != nullptr;
  return sentences({what_it_does(game, best.move(), Voice::advising, language),
                    is_line_known ? "" : line_sentence(best, language),
                    what_it_leads_to(game, best, explanation.komi, language)});
}

}  // namespace cornerstone::coach
