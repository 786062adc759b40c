// How Ugolki is drawn, and the wording of its moves and its status.
#include "coach/game_coach.h"

#include "base/square.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "games/ugolki/board.h"
#include "games/ugolki/coach/reasons.h"
#include "games/ugolki/module.h"

namespace cornerstone::ugolki {
namespace {

namespace phrases = coach::phrases;
using coach::Language;

std::string effect_of_gain(int squares, Language language) {
  if (squares > 0) return say(language, phrases::kForward, {squares});
  if (squares < 0) return say(language, phrases::kBackward, {-squares});
  return say(language, phrases::kSideways);
}

std::string describe_move(const Game& game, Move move, Language language) {
  const std::string from = square_name(move.from), to = square_name(move.to);
  const std::string effect = effect_of_gain(squares_gained(game.position().turn, move), language);
  if (is_step(move)) return say(language, phrases::kStep, {from, to, effect});
  std::vector<std::string> jumped;
  for (const Square square : jumped_squares(game, move)) jumped.push_back(square_name(square));
  return say(language, phrases::kJump, {from, to, effect, listed(jumped, language)});
}

// To follow another sentence. Empty without rule 40.
std::string countdown(const Game& game, Language language) {
  const Position& position = game.position();
  const std::optional<int> moves = game.rules().deadline(position);
  if (!moves) return "";
  if (*moves == 0) return say(language, phrases::kHomeIsClosed);
  const int at_home = count(men_at_home(position, position.turn));
  if (at_home == 0) return say(language, phrases::kHomeIsClear, {*moves});
  return say(language, phrases::kClearHome, {*moves, at_home});
}

std::string what_to_do(const Game& game, Language language) {
  const Position& position = game.position();
  if (game.must_pass()) return must_pass_sentence(game, language) + countdown(game, language);
  if (game.rules().score(position, opposite(position.turn)) == army_size(position)) {
    return say(language, phrases::kLastReply, {side_name(position.turn, language)});
  }
  return say(language, phrases::kMoveMan, {whose_turn(game, language)}) + countdown(game, language);
}

std::string how_it_ended(const Game& game, Language language) {
  const auto [ending, winner] = game.outcome();
  const auto score = [&game](Side side) { return game.rules().score(game.position(), side); };
  if (!winner) {
    if (ending == Ending::goal) return say(language, phrases::kDrawnByGoal);
    return say(language, phrases::kDrawnAtLimit, {score(Side::white)});
  }
  if (ending == Ending::rule40) {
    return say(language, winner == Side::white ? phrases::kWhiteWonByRule40 : phrases::kBlackWonByRule40);
  }
  const std::string name = side_name(*winner, language);
  if (ending == Ending::goal) return say(language, phrases::kWonByGoal, {name});
  return say(language, phrases::kWonAtLimit, {name, score(*winner), score(opposite(*winner))});
}

}  // namespace

const coach::GameCoach& game_coach() {
  static const coach::GameCoach part = {
      .title = phrases::kUgolki,
      .ranks_from_top = "87654321",
      .piece_letters = "wb",
      .home = [](const Position& position, Side side) { return home_of(side, army_size(position)); },
      .describe_move = describe_move,
      .reasons = reasons_for_move,
      .least_mistake = 100,  // one move
      .mistake = phrases::kMistakeInMoves,
      .legend = phrases::kUgolkiLegend,
      .what_to_do = what_to_do,
      .how_it_ended = how_it_ended,
  };
  return part;
}

}  // namespace cornerstone::ugolki
