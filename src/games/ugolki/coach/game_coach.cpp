// How Ugolki is drawn, and the wording of its moves and its status.
#include "coach/game_coach.h"

#include <algorithm>

#include "base/square.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "games/ugolki/coach/danger.h"
#include "games/ugolki/coach/facts.h"
#include "games/ugolki/coach/reasons.h"
#include "games/ugolki/exits.h"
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

bool is_lost(const Rules& rules, const Position& position) {
  return danger_in(rules, position).kind == Danger::Kind::loss;
}

// A search sees the deadline only when it is near, but a wall may have closed long before.
std::optional<coach::Defeat> cause_of_loss(const Game& game, std::size_t first_lost) {
  if (game.outcome().ending != Ending::rule40) return std::nullopt;
  const Side loser = game.position_before(first_lost).turn;
  const Layout& layout = layout_of(game.rules(), game.position());
  const auto square_at = [&](Square man, std::size_t index) {
    return origin_of(man, std::span(game.moves()).subspan(index));
  };
  const auto way_at = [&](Square man, std::size_t index) {
    const Square square = square_at(man, index);
    return has(layout.home(loser), square) ? way_out(game.position_before(index), layout, loser, square) : 0;
  };
  const std::size_t end = game.moves().size();
  const Square man =
      std::ranges::max(coach::squares_in(men_at_home(game.rules(), game.position(), loser)), {},
                       [&](Square each) { return std::pair(way_at(each, first_lost), way_at(each, end)); });
  const auto is_too_late = [&](std::size_t index) {
    return way_at(man, index) >= kWalledIn || is_lost(game.rules(), game.position_before(index));
  };
  std::size_t index = first_lost;
  for (; is_too_late(index); index -= 2) {
    if (index < 2) return std::nullopt;  // the game began so
  }
  bool is_shut_in = false;
  for (std::size_t later = index + 2; later < end; later += 2) {
    const int moves_left = game.rules().deadline(game.position_before(later)).value_or(0);
    const int free_way = moves_to_leave(square_at(man, later), layout.home(loser), 0);
    is_shut_in |= way_at(man, later) > std::max(free_way, std::min(moves_left, kWalledIn - 1));
  }
  return coach::Defeat{is_shut_in ? "walled_in" : "rule_40", index,
                       is_shut_in ? phrases::kLostShutIn : phrases::kLostTooLate, square_at(man, index)};
}

std::string names_of_men_at_home(const Game& game, Language language) {
  std::vector<std::string> names;
  for (const Square man : SquaresOf(men_at_home(game.rules(), game.position(), game.position().turn)))
    names.push_back(square_name(man));
  return listed(names, language);
}

std::string threat_sentences(const Game& game, const Danger& danger, Language language) {
  if (danger.kind != Danger::Kind::threat) return "";
  return say(language, phrases::kDangerAtHome, {names_of_men_at_home(game, language)}) +
         (danger.defence ? " " + say(language, phrases::kDangerDefence, {move_text(*danger.defence)}) : "");
}

std::string warning(const Game& game, std::optional<Move> advised, Language language) {
  return threat_sentences(game, danger_in(game.rules(), game.position(), advised), language);
}

// To follow another sentence. Empty without rule 40, and once home is empty.
std::string countdown(const Game& game, Language language) {
  const Position& position = game.position();
  const int moves = game.rules().deadline(position).value_or(0);
  const int at_home = count(men_at_home(game.rules(), position, position.turn));
  if (moves == 0 || at_home == 0) return "";
  const Danger danger = danger_in(game.rules(), position);
  if (danger.kind == Danger::Kind::loss)
    return " " + say(language, phrases::kTooLateToLeave, {names_of_men_at_home(game, language)});
  const std::string threat = threat_sentences(game, danger, language);
  return say(language, phrases::kClearHome, {moves, at_home}) + (threat.empty() ? "" : " " + threat);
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
  const Settings& settings = settings_of(game.rules());
  if (ending == Ending::rule40 && settings.overstay == Overstay::count) {
    const auto at_home = [&game](Side side) {
      return count(men_at_home(game.rules(), game.position(), side));
    };
    if (!winner) return say(language, phrases::kDrawnByOverstay, {at_home(Side::white)});
    return say(language, phrases::kWonByOverstay,
               {side_name(*winner, language), at_home(*winner), at_home(opposite(*winner))});
  }
  if (!winner) {
    if (ending == Ending::goal) return say(language, phrases::kDrawnByGoal);
    return say(language, phrases::kDrawnAtLimit, {score(Side::white)});
  }
  if (ending == Ending::rule40) {
    return say(language, winner == Side::white ? phrases::kWhiteWonByRule40 : phrases::kBlackWonByRule40,
               {settings.deadline});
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
      .is_lost = is_lost,
      .cause_of_loss = cause_of_loss,
      .warning = warning,
      .what_to_do = what_to_do,
      .how_it_ended = how_it_ended,
  };
  return part;
}

}  // namespace cornerstone::ugolki
