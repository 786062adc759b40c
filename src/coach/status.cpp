#include "coach/status.h"

#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "core/notation.h"

namespace cornerstone::coach {
namespace {

int score_of(const Game& game, Side side) { return game.rules().score(game.position(), side); }

std::string plain_status(const Game& game, Language language) {
  if (game.is_over()) {
    const std::optional<Side> winner = game.outcome().winner;
    return winner ? say(language, phrases::kWon, {side_name(*winner, language)})
                  : say(language, phrases::kDrawn);
  }
  if (game.must_pass()) return must_pass_sentence(game, language);
  return whose_turn(game, language) + ".";
}

}  // namespace

std::string side_name(Side side, Language language) {
  return say(language, side == Side::white ? phrases::kWhite : phrases::kBlack);
}

std::string game_name(GameKind kind, Language language) {
  const Phrase& title = kind->coach().title;
  return title.en.empty() ? std::string(name_of(kind)) : say(language, title);
}

int shown_score(const Rules& rules, const Position& position, Side side) {
  const auto shown = rules.kind()->coach().shown_score;
  return shown != nullptr ? shown(rules, position, side) : rules.score(position, side);
}

std::string whose_turn(const Game& game, Language language) {
  return say(language, game.position().turn == Side::white ? phrases::kWhiteToMove : phrases::kBlackToMove);
}

std::string must_pass_sentence(const Game& game, Language language) {
  return say(language, phrases::kMustPass, {side_name(game.position().turn, language)});
}

std::string warning_sentences(const Game& game, std::optional<Move> advised, Language language) {
  const auto warning = game.kind()->coach().warning;
  return warning != nullptr && !game.is_over() ? warning(game, advised, language) : "";
}

std::string status_sentence(const Game& game, Language language) {
  const GameCoach& coach = game.kind()->coach();
  const auto wording = game.is_over() ? coach.how_it_ended : coach.what_to_do;
  return wording != nullptr ? wording(game, language) : plain_status(game, language);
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
