// How Reversi is drawn, and the wording of its moves and its status.
#include "coach/game_coach.h"

#include "base/square.h"
#include "coach/diagram.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "games/reversi/coach/reasons.h"
#include "games/reversi/module.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

namespace phrases = coach::phrases;
using coach::Language;

std::string describe_move(const Game& game, Move move, Language language) {
  const auto flips = static_cast<int>(coach::flipped_by(game.rules(), game.position(), move).size());
  return say(language, phrases::kPlaceAndFlip, {square_name(move.to), flips});
}

std::optional<Side> tie_winner(const Rules& rules) {
  const Settings& settings = settings_of(rules);
  if (!settings.tie_goes_to_second) return std::nullopt;
  return opposite(settings.first);
}

std::string what_to_do(const Game& game, Language language) {
  if (game.must_pass()) return must_pass_sentence(game, language);
  return say(language, phrases::kPlaceDisc, {whose_turn(game, language)});
}

std::string how_it_ended(const Game& game, Language language) {
  const auto discs = [&game](Side side) { return game.rules().score(game.position(), side); };
  const std::optional<Side> winner = game.outcome().winner;
  if (!winner) return say(language, phrases::kDrawnOnDiscs, {discs(Side::white)});
  const int won = discs(*winner), lost = discs(opposite(*winner));
  return say(language, won == lost ? phrases::kWonOnTie : phrases::kWonOnDiscs,
             {side_name(*winner, language), won, lost});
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
      .describe_move = describe_move,
      .reasons = reasons_for_move,
      .least_mistake = 2 * kDisc,
      .mistake = phrases::kMistakeInDiscs,
      .legend = phrases::kReversiLegend,
      .tie_winner = tie_winner,
      .what_to_do = what_to_do,
      .how_it_ended = how_it_ended,
  };
  return part;
}

}  // namespace cornerstone::reversi
