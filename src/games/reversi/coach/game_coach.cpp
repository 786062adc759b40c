// How Reversi is drawn, and the wording of its status.
#include "coach/game_coach.h"

#include "coach/phrases.h"
#include "coach/status.h"
#include "games/reversi/coach/facts.h"
#include "games/reversi/coach/reasons.h"
#include "games/reversi/discs.h"
#include "games/reversi/module.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

namespace phrases = coach::phrases;
using coach::Language;

// Corners first, and then whatever flips most. Even a learner has heard of X-squares.
int temptation(const Position& position, Move move) {
  const bool is_x_square = !has(kEdges, move.to) && empty_corner_by(position, move.to) != 0;
  const int for_square = has(kCorners, move.to) ? kSquares
                         : is_x_square          ? -kSquares
                         : has(kEdges, move.to) ? 1
                                                : 0;
  return for_square + count(flips_of(position.mover, position.waiting, move.to));
}

coach::Phase phase(const Game& game) {
  constexpr int kEmptiesInMiddle = 44, kEmptiesInEnding = 24;
  const int empties = count(game.position().empty());
  if (empties <= kEmptiesInEnding) return coach::Phase::ending;
  return empties <= kEmptiesInMiddle ? coach::Phase::middle : coach::Phase::opening;
}

// In the end the empty squares go to the winner, and are shared in a draw.
int shown_score(const Rules& rules, const Position& position, Side side) {
  if (!rules.outcome(position).is_over()) return rules.score(position, side);
  return (kSquares + final_margin(position.men(side), position.men(opposite(side)))) / 2;
}

std::string what_to_do(const Game& game, Language language) {
  if (game.must_pass()) return must_pass_sentence(game, language);
  return say(language, phrases::kPlaceDisc, {whose_turn(game, language)});
}

std::string how_it_ended(const Game& game, Language language) {
  const auto discs = [&game](Side side) { return shown_score(game.rules(), game.position(), side); };
  const std::optional<Side> winner = game.outcome().winner;
  const int empties = count(game.position().empty());
  const std::string counted = empties > 0 ? say(language, phrases::kEmptiesCounted, {empties}) : "";
  if (!winner) return say(language, phrases::kDrawnOnDiscs, {discs(Side::white)}) + counted;
  const int won = discs(*winner), lost = discs(opposite(*winner));
  return say(language, won == lost ? phrases::kWonOnTie : phrases::kWonOnDiscs,
             {side_name(*winner, language), won, lost}) +
         counted;
}

}  // namespace

const coach::GameCoach& game_coach() {
  static const coach::GameCoach part = {
      .title = phrases::kReversi,
      .ranks_from_top = "12345678",
      .piece_letters = "OX",
      .page_colours = {.light_square = "#2b7d52",
                       .dark_square = "#2b7d52",
                       .grid = "#1b5637",
                       .played_move = "#ffd43b",
                       .better_move = "#ffa8a8"},
      .merits = merits,
      .flaws = flaws,
      .temptation = temptation,
      .faults = {{MoveFault::turns_no_disc, phrases::kFlipsNoDisc}},
      .scale = {kDisc / 2, 2 * kDisc, 6 * kDisc, 14 * kDisc, 6 * kDisc},
      .better_by_about = phrases::kBetterByAboutDiscs,
      .better_by_exactly = phrases::kBetterByDiscs,
      .phase = phase,
      .shown_score = shown_score,
      .legend = phrases::kReversiLegend,
      .what_to_do = what_to_do,
      .how_it_ended = how_it_ended,
  };
  return part;
}

}  // namespace cornerstone::reversi
