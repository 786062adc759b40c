#include "review/json/review_json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "book/names.h"
#include "core/notation.h"
#include "records/results.h"
#include "review/defeat.h"
#include "review/forms.h"
#include "review/wording.h"

namespace cornerstone::review {
namespace {

using Json = nlohmann::ordered_json;

double units(std::int64_t hundredths) { return static_cast<double>(hundredths) / 100; }

Json player_json(const std::string& name, const Totals& totals) {
  using coach::Mark;
  Json json;
  json["name"] = name.empty() ? Json() : Json(name);
  json["moves"] = totals.moves;
  json["best_moves"] = totals.best_moves;
  json["best_share"] = std::round(1000 * totals.best_share()) / 1000;
  json["loss"] = units(totals.loss());
  json["opening_loss"] = units(totals.losses[0]);
  json["middle_loss"] = units(totals.losses[1]);
  json["ending_loss"] = units(totals.losses[2]);
  json["inaccuracies"] = totals.count_of(Mark::inaccuracy);
  json["mistakes"] = totals.count_of(Mark::mistake);
  json["blunders"] = totals.count_of(Mark::blunder);
  json["decisive"] = totals.decisive;
  return json;
}

Json row_json(std::size_t ply, const Row& row) {
  const coach::Explanation& explanation = row.move.explanation;
  Json json;
  json["ply"] = ply;
  json["side"] = name_of(row.side);
  json["move"] = move_text(explanation.line.move());
  json["score"] = units_of(explanation.line.score);
  json["best"] = move_text(explanation.best.move());
  json["best_score"] = units_of(explanation.best.score);
  json["loss"] = units(explanation.verdict.loss);
  json["exact"] = explanation.verdict.is_exact;
  json["mark"] = row.mark;
  json["verdict"] = name_of(explanation.verdict.grade);
  Json& reasons = json["reasons"] = Json::array();
  for (const coach::Reason& reason : explanation.reasons) reasons.push_back(reason.code());
  json["text"] = row.text();
  return json;
}

}  // namespace

std::string json_of(std::size_t number, const records::Record& record, const Review& review,
                    coach::Language language) {
  const Game& game = record.game;
  const std::string_view opening = book::opening_of(game);
  Json json;
  json["format"] = kJsonFormatVersion;
  json["number"] = number;
  json["game"] = name_of(game.kind());
  json["rules"] = game.rules().settings_text();
  json["fen"] = game.rules().position_text(game.start());
  json["opening"] = opening.empty() ? Json() : Json(opening);
  json["result"] = records::result_text(record);
  // Appended, since to look each name up would take too long in a record with very many tags.
  auto& tags = (json["tags"] = Json::object()).get_ref<Json::object_t&>();
  for (const records::Tag& tag : record.tags) tags.push_back({printable(tag.name), printable(tag.value)});
  for (const Side side : sides_in_order(game))
    json["players"][std::string(name_of(side))] =
        player_json(stated_name(record, side), totals_of(game, review, side));
  Json& moves = json["moves"] = Json::array();
  for (const Row& row : rows_of(game, review, language)) moves.push_back(row_json(moves.size() + 1, row));
  if (review.next) {
    Json row = row_json(moves.size() + 1, row_of_next(game, *review.next, language));
    for (const char* const of_a_move : {"move", "score", "loss", "verdict"}) row[of_a_move] = nullptr;
    moves.push_back(std::move(row));
  }
  json["lost_by"] = review.defeat ? Json{{"ply", review.defeat->move_index + 1},
                                         {"cause", review.defeat->code},
                                         {"text", defeat_sentence(game, *review.defeat, language)}}
                                  : Json();
  return json.dump();
}

}  // namespace cornerstone::review
