#include "coach/status.h"

#include "core/notation.h"
#include "games/reversi/module.h"
#include "games/ugolki/board.h"
#include "games/ugolki/module.h"

namespace cornerstone::coach {
namespace {

// The translations are model-written.
constexpr Phrase kUgolki = {"Ugolki", "Уголки", "Ugolki"};
constexpr Phrase kReversi = {"Reversi", "Реверси", "Reversi"};
constexpr Phrase kWhite = {"White", "Белые", "Beli"};
constexpr Phrase kBlack = {"Black", "Чёрные", "Črni"};
constexpr Phrase kWhiteToMove = {"White to move", "Ход белых", "Na potezi je beli"};
constexpr Phrase kBlackToMove = {"Black to move", "Ход чёрных", "Na potezi je črni"};

constexpr Phrase kMustPass = {"{0} has no legal move and must pass.", "{0} не могут ходить и пропускают ход.",
                              "{0} nima nobene poteze in jo mora izpustiti."};
constexpr Phrase kPlaceDisc = {"{0}: place a disc so that it encloses enemy discs.",
                               "{0}: поставьте фишку так, чтобы зажать фишки соперника.",
                               "{0}: položite žeton tako, da ujamete nasprotnikove."};
constexpr Phrase kMoveMan = {"{0}: step or jump toward the far corner.",
                             "{0}: шагайте или прыгайте к дальнему углу.",
                             "{0}: stopite ali skočite proti nasprotnemu kotu."};
constexpr Phrase kLastReply = {"{0} has one last move: only filling the target draws.",
                               "{0} делают последний ход: для ничьей нужно заполнить дом соперника.",
                               "{0} ima še zadnjo potezo: izenači le, če zapolni cilj."};
constexpr Phrase kClearHome = {
    " Rule 40 leaves {0|move|moves} to bring {1|man|men} out of home.",
    " Правило 40 ходов оставляет {0|ход|хода|ходов}, чтобы вывести из дома {1|шашку|шашки|шашек}.",
    " Po pravilu 40 potez imate še {0|potezo|potezi|poteze|potez}, da od doma spravite "
    "{1|figuro|figuri|figure|figur}."};
constexpr Phrase kHomeIsClear = {
    " Home is clear, with {0|move|moves} left under rule 40.",
    " Дом свободен; правило 40 ходов оставляет ещё {0|ход|хода|ходов}.",
    " Dom je prazen; po pravilu 40 potez imate še {0|potezo|potezi|poteze|potez}."};
constexpr Phrase kHomeIsClosed = {" Rule 40 now bars any move that ends at home.",
                                  " По правилу 40 ходов возвращаться в свой дом уже нельзя.",
                                  " Po pravilu 40 potez se poteza ne sme več končati doma."};

// The winner is {0} and the loser {1}; their scores are {2} and {3}.
constexpr Phrase kWonByGoal = {"{0} wins by filling the target first.",
                               "{0} победили, первыми заняв дом соперника.",
                               "{0} je zmagal, ker je prvi zapolnil cilj."};
constexpr Phrase kWonByRule40 = {
    "{0} wins by rule 40: {1} still had a man at home after 40 moves.",
    "{0} победили по правилу 40 ходов: соперник не успел освободить свой дом.",
    "{0} je zmagal po pravilu 40 potez: nasprotnik ni pravočasno izpraznil doma."};
constexpr Phrase kWonAtLimit = {"{0} wins at the move limit, with more men in the target: {2} to {3}.",
                                "{0} победили: ходы исчерпаны, а счёт шашек в доме соперника {2}:{3}.",
                                "{0} je zmagal ob izteku potez, z več figurami v cilju: {2} proti {3}."};
constexpr Phrase kWonOnDiscs = {"{0} wins with more discs: {2} to {3}.",
                                "{0} победили по числу фишек: {2}:{3}.",
                                "{0} je zmagal z več žetoni: {2} proti {3}."};
constexpr Phrase kWonOnTie = {"{0} wins at {2} to {3}: a tie goes to the second player.",
                              "{0} победили при счёте {2}:{3}: равенство в пользу ходившего вторым.",
                              "{0} je zmagal pri {2} proti {3}: ob izenačenju zmaga drugi igralec."};

constexpr Phrase kDrawnByGoal = {"A draw: both sides filled their targets in the same number of moves.",
                                 "Ничья: обе стороны заняли дом соперника за одно и то же число ходов.",
                                 "Neodločeno: oba sta zapolnila cilj v enakem številu potez."};
constexpr Phrase kDrawnAtLimit = {
    "A draw at the move limit: each side has {0|man|men} in the target.",
    "Ничья: ходы исчерпаны, а счёт шашек в доме соперника {0}:{0}.",
    "Neodločeno ob izteku potez: vsak ima v cilju {0|figuro|figuri|figure|figur}."};
constexpr Phrase kDrawnOnDiscs = {"A draw: each side has {0|disc|discs}.",
                                  "Ничья: у каждой стороны {0|фишка|фишки|фишек}.",
                                  "Neodločeno: vsak ima {0|žeton|žetona|žetone|žetonov}."};

int score_of(const Game& game, Side side) { return game.rules().score(game.position(), side); }

std::string how_it_ended(const Game& game, Language language) {
  const auto [ending, winner] = game.outcome();
  if (!winner) {
    return say(language,
               ending == Ending::goal    ? kDrawnByGoal
               : ending == Ending::limit ? kDrawnAtLimit
                                         : kDrawnOnDiscs,
               {score_of(game, Side::white)});
  }
  const int won = score_of(game, *winner), lost = score_of(game, opposite(*winner));
  const Phrase& phrase = ending == Ending::goal     ? kWonByGoal
                         : ending == Ending::rule40 ? kWonByRule40
                         : ending == Ending::limit  ? kWonAtLimit
                         : won == lost              ? kWonOnTie
                                                    : kWonOnDiscs;
  return say(language, phrase,
             {side_name(*winner, language), side_name(opposite(*winner), language), won, lost});
}

std::string countdown(const Game& game, Language language) {
  const Position& position = game.position();
  const std::optional<int> moves = game.rules().deadline(position);
  if (!moves) return "";
  const int at_home = count(ugolki::men_at_home(position, position.turn));
  return say(language,
             *moves == 0    ? kHomeIsClosed
             : at_home == 0 ? kHomeIsClear
                            : kClearHome,
             {*moves, at_home});
}

}  // namespace

std::string side_name(Side side, Language language) {
  return say(language, side == Side::white ? kWhite : kBlack);
}

std::string game_name(GameKind kind, Language language) {
  return say(language, kind == ugolki::kKind ? kUgolki : kReversi);
}

std::string status_sentence(const Game& game, Language language) {
  if (game.is_over()) return how_it_ended(game, language);
  const Position& position = game.position();
  const std::string mover = side_name(position.turn, language);
  if (game.must_pass()) return say(language, kMustPass, {mover}) + countdown(game, language);
  const std::string whose_turn = say(language, position.turn == Side::white ? kWhiteToMove : kBlackToMove);
  if (game.kind() == reversi::kKind) return say(language, kPlaceDisc, {whose_turn});
  if (score_of(game, opposite(position.turn)) == ugolki::army_size(position))
    return say(language, kLastReply, {mover});
  return say(language, kMoveMan, {whose_turn}) + countdown(game, language);
}

std::string status_line(const Game& game, Language language) {
  const Position& position = game.position();
  const std::optional<int> deadline = game.rules().deadline(position);
  const std::optional<Move> last = game.last_move();
  std::string line = "status";
  const auto add = [&line](std::string_view name, const Value& value) {
    line.append(" ").append(name).append(" ").append(value.text);
  };
  add("game", name_of(game.kind()));
  add("turn", name_of(position.turn));
  add("ply", position.ply);
  add("white", score_of(game, Side::white));
  add("black", score_of(game, Side::black));
  add("deadline", deadline ? std::to_string(*deadline) : "off");
  add("last", last ? move_text(*last) : "none");
  add("result", result_name(game.outcome()));
  add("reason", name_of(game.outcome().ending));
  add("text", status_sentence(game, language));
  return line;
}

}  // namespace cornerstone::coach
