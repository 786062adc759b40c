#include "protocol/uci/json/replies.h"

#include <nlohmann/json.hpp>

#include "base/square.h"
#include "book/names.h"
#include "coach/game_coach.h"
#include "coach/hint.h"
#include "core/notation.h"
#include "protocol/sentences.h"

namespace cornerstone::protocol::uci {
namespace {

using Json = nlohmann::ordered_json;

Json squares_json(const std::vector<Square>& squares) {
  Json names = Json::array();
  for (const Square square : squares) names.push_back(square_name(square));
  return names;
}

Json moves_json(const std::vector<Move>& moves) {
  Json names = Json::array();
  for (const Move move : moves) names.push_back(move_text(move));
  return names;
}

Json move_json(const Rules& rules, const Position& position, Move move) {
  Json json;
  json["move"] = move_text(move);
  json["path"] = squares_json(rules.path(position, move));
  return json;
}

template <class Value>
Json for_each_side(Value value_for) {
  Json json;
  for (const Side side : {Side::white, Side::black}) json[std::string(name_of(side))] = value_for(side);
  return json;
}

Json or_null(std::optional<int> number) { return number ? Json(*number) : Json(); }

}  // namespace

std::string state_json(const Engine& engine) {
  const Game& game = engine.game();
  const Rules& rules = game.rules();
  const Position& position = game.position();
  const Outcome outcome = game.outcome();
  const std::string_view opening = book::opening_of(engine.game());
  Json json;
  json["game"] = name_of(game.kind());
  json["rules"] = rules.settings_text();
  json["fen"] = rules.position_text(position);
  json["turn"] = name_of(position.turn);
  json["ply"] = position.ply;
  json["text"] = status_sentence(engine);
  json["result"] = outcome.is_over() ? Json(result_name(outcome)) : Json();
  json["reason"] = outcome.is_over() ? Json(name_of(outcome.ending)) : Json();
  json["deadline"] = or_null(rules.deadline(position));
  json["opening"] = opening.empty() ? Json() : Json(opening);
  json["score"] = for_each_side([&](Side side) { return rules.score(position, side); });
  json["men"] = for_each_side([&](Side side) { return squares_json(coach::squares_in(position.men(side))); });
  json["homes"] = for_each_side(
      [&](Side side) { return squares_json(coach::squares_in(game.kind()->coach().home(game, side))); });
  json["history"] = moves_json(game.moves());
  const std::optional<Move> last = game.last_move();
  json["last"] = last ? move_json(rules, game.position_before(game.moves().size() - 1), *last) : Json();
  Json& moves = json["moves"] = Json::array();
  for (const Move move : game.legal_moves()) moves.push_back(move_json(rules, position, move));
  return json.dump();
}

std::string hint_json(const Engine& engine, const Hint& hint) {
  const coach::Explanation& explanation = hint.explanation;
  Json json = move_json(engine.game().rules(), engine.game().position(), hint.move());
  json["text"] = hint_sentence(engine, hint);
  json["best"] = move_text(explanation.best.move());
  json["score"] = explanation.line.score.centi;
  json["mate"] = or_null(explanation.line.score.mate);
  json["loss"] = explanation.verdict.loss;
  json["exact"] = explanation.verdict.is_exact;
  json["verdict"] = name_of(explanation.verdict.grade);
  json["line"] = moves_json(explanation.line.moves);
  Json& reasons = json["reasons"] = Json::array();
  for (const coach::Reason& reason : explanation.reasons) {
    const bool is_own = reason.role == coach::Reason::Role::own;
    const Move other = is_own ? reason.against : reason.about.move();
    reasons.push_back({{"code", reason.code()},
                       {"squares", squares_json(reason.squares)},
                       {"other", other.is_pass() ? Json() : Json(move_text(other))},
                       {"text", coach::sentence_for(reason, engine.settings().language)}});
  }
  return json.dump();
}

std::string values_json(const std::vector<Line>& lines) {
  Json json;
  for (const Line& line : lines) {
    json["moves"].push_back({{"move", move_text(line.move())},
                             {"score", line.score.centi},
                             {"exact", line.score.is_proved()},
                             {"mate", or_null(line.score.mate)},
                             {"line", moves_json(line.moves)}});
  }
  return json.dump();
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string parse_json_string(std::string_view json) {
  const Json value = json.starts_with('"') ? Json::parse(json, nullptr, false) : Json();
  if (value.is_string()) return value.get<std::string>();
  throw Error(
      ErrorCode::bad_argument,
      in_quotes(json) +
          R"( is not one JSON string; put the record in double quotes, and write \" for a quote and \n for a line break)");
}

}  // namespace cornerstone::protocol::uci
