// How Ugolki is drawn, and the wording of its moves and its status.
#include "coach/game_coach.h"

#include "base/square.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "games/ugolki/coach/facts.h"
#include "games/ugolki/coach/reasons.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

namespace phrases = coach::phrases;
using coach::Language;

using coach::Voice;

std::string describe_move(const Game& game, Move move, Voice voice, Language language) {
  const bool advises = voice == Voice::advising;
  const std::string from = square_name(move.from), to = square_name(move.to);
  // A step or a jump changes the diagonal, but a chain that turns may keep it.
  const int gain = squares_gained(game.position().turn, move);
  const std::string effect =
      gain > 0   ? say(language, advises ? phrases::kWillGoForward : phrases::kForward, {gain})
      : gain < 0 ? say(language, advises ? phrases::kWillGoBackward : phrases::kBackward, {-gain})
                 : say(language, advises ? phrases::kWillGoSideways : phrases::kSideways);
  if (is_step(move)) return say(language, advises ? phrases::kMakeStep : phrases::kStep, {from, to, effect});
  std::vector<std::string> jumped;
  for (const Square square : jumped_squares(game.rules(), game.position(), move))
    jumped.push_back(square_name(square));
  return say(language, advises ? phrases::kMakeJump : phrases::kJump,
             {from, to, effect, listed(jumped, language)});
}

// The longest way forward.
int temptation(const Position& position, Move move) { return squares_gained(position.turn, move); }

coach::Phase phase(const Game& game) {
  constexpr int kPliesInOpening = 20;
  const Position& position = game.position();
  if (2 * game.rules().score(position, position.turn) >= count(position.mover)) return coach::Phase::ending;
  return position.ply < kPliesInOpening ? coach::Phase::opening : coach::Phase::middle;
}

// To follow another sentence. Empty without rule 40, and once home is empty.
std::string countdown(const Game& game, Language language) {
  const Position& position = game.position();
  const int moves = game.rules().deadline(position).value_or(0);
  const int at_home = count(men_at_home(game.rules(), position, position.turn));
  return moves > 0 && at_home > 0 ? say(language, phrases::kClearHome, {moves, at_home}) : "";
}

std::string what_to_do(const Game& game, Language language) {
  const Position& position = game.position();
  if (game.must_pass()) return must_pass_sentence(game, language) + countdown(game, language);
  if (game.rules().score(position, opposite(position.turn)) == count(position.mover)) {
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
    return say(language, winner == Side::white ? phrases::kWhiteWonByRule40 : phrases::kBlackWonByRule40,
               {settings_of(game.rules()).deadline});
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
      .home = [](const Game& game, Side side) { return layout_of(game.rules(), game.position()).home(side); },
      .describe_move = describe_move,
      .merits = merits,
      .flaws = flaws,
      .temptation = temptation,
      .faults = {{MoveFault::no_man, phrases::kNoMan},
                 {MoveFault::not_your_man, phrases::kNotYourMan},
                 {MoveFault::goes_nowhere, phrases::kGoesNowhere},
                 {MoveFault::diagonal, phrases::kDiagonal},
                 {MoveFault::no_chain, phrases::kNoChain},
                 {MoveFault::bad_hop, phrases::kBadHop},
                 {MoveFault::barred_by_rule40, phrases::kBarredByRule40},
                 {MoveFault::mirrors, phrases::kMirrors}},
      .scale = {6, 50, 100, 300, 50},
      .better_by_about = phrases::kBetterByAboutMoves,
      .better_by_exactly = phrases::kBetterByAboutMoves,
      .phase = phase,
      .legend = phrases::kUgolkiLegend,
      .what_to_do = what_to_do,
      .how_it_ended = how_it_ended,
  };
  return part;
}

}  // namespace cornerstone::ugolki
