// `state`, `explain` and `opening`: the replies that a front end builds on.
#include <nlohmann/json.hpp>

#include "book/game_book.h"
#include "book/names.h"
#include "core/images.h"
#include "core/notation.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

using Json = nlohmann::json;

std::string last_reply(const std::string& commands) {
  return lines_of(run_cornerstone({"--batch"}, commands + "\n").out).back();
}

Json data_from(const std::string& commands) {
  return Json::parse(split_once(last_reply(commands), ' ').second);
}

}  // namespace

TEST_CASE("state has all that the other commands say") {
  const Json state = data_from("rules 10 deadline 30\nmove a3c3 g6g5\nstate");
  CHECK(state["game"] == "ugolki");
  CHECK(state["rules"] == "10 40on first white limit off mirror on deadline 30");
  CHECK(state["fen"] == "4bbbb/5bbb/7b/6bb/w7/1ww5/www5/wwww4 w 2");
  CHECK(Json::array({state["turn"], state["ply"], state["deadline"], state["result"], state["reason"],
                     state["opening"]}) == Json::array({"white", 2, 29, nullptr, nullptr, nullptr}));
  CHECK(state["score"] == Json{{"white", 0}, {"black", 0}});
  CHECK(state["men"]["white"].size() == 10);
  CHECK(state["homes"]["black"] == Json::array({"h5", "g6", "h6", "f7", "g7", "h7", "e8", "f8", "g8", "h8"}));
  CHECK(state["history"] == Json::array({"a3c3", "g6g5"}));
  CHECK(state["last"]["path"] == Json::array({"g6", "g5"}));
  std::string moves = "moves";
  for (const Json& move : state["moves"]) moves += ' ' + move["move"].get<std::string>();
  CHECK(moves == last_reply("rules 10\nmove a3c3 g6g5\nmoves"));
  CHECK(std::ranges::count(state["moves"], Json{{"move", "a1a3"}, {"path", {"a1", "a3"}}}) == 1);
}

TEST_CASE("state shows flips, a pass and the end") {
  const Json passing = data_from("game reversi\nmove d3c3b3b2f5a3a1c1\nstate");
  CHECK(passing["moves"] == Json::parse(R"([{"move": "pass", "path": []}])"));
  CHECK(passing["last"]["path"] == Json::array({"c1", "b2"}));
  const Json over = data_from("game reversi\nmove e6f4e3f6g5d6e7f5c5\nstate");
  CHECK(Json::array({over["result"], over["reason"], over["deadline"], over["moves"].size()}) ==
        Json::array({"black", "discs", nullptr, 0}));
  CHECK(data_from("state")["last"].is_null());
}

TEST_CASE("explain is the hint as data, within the limits given") {
  const std::string position = "game reversi\nmove f5f6e6f4\n";
  const Json bad = data_from(position + "explain G7 depth 6");
  CHECK(last_reply(position + "hint g7 depth 6") == "hint g7 " + bad["text"].get<std::string>());
  CHECK(bad["path"] == Json::array({"g7", "f6"}));
  CHECK(bad["line"][0] == "g7");
  CHECK(bad["loss"] > 600);
  CHECK(bad["exact"] == false);
  CHECK(bad["reasons"][1]["squares"] == Json::array({"g7", "h8"}));
  CHECK_CONTAINS(bad["text"].get<std::string>(), "punishes g7 is " + bad["line"][1].get<std::string>());

  const Json best = data_from(position + "explain nodes 5000");
  CHECK(Json::array({best["verdict"], best["loss"], best["move"]}) == Json::array({"best", 0, best["best"]}));
  CHECK(last_reply(position + "hint nodes 1\nmove hint") ==
        "moved " + data_from(position + "explain nodes 1")["move"].get<std::string>());
  for (const char* wrong : {"depth", "depth 0", "e3 g7", "depth 3 e3"})
    CHECK(last_reply(position + "explain " + wrong).starts_with("error bad-argument"));
}

TEST_CASE("Language also covers why a move is illegal") {
  const std::string russian = "setoption name Language value ru\n";
  CHECK(last_reply(russian + "move f6f5") == "error illegal-move: 'f6f5': это не ваша шашка");
  CHECK(last_reply(russian + "game reversi\nmove f5 a1").ends_with("Возможные ходы: d6 f4 f6"));
  CHECK(last_reply(russian + "position startpos moves b3d3 a1a2").ends_with("'a1a2': это не ваша шашка"));
}

TEST_CASE("Every opening has its own position, and its name under each symmetry") {
  const std::span<const book::NamedOpening> names = reversi::kKind->book().names;
  CHECK(names.size() >= 75);
  for (const book::NamedOpening& opening : names) {
    const Game game = game_from(reversi::kKind, "", "", opening.moves);
    for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry)
      CHECK(book::name_at(game.rules(), image_of(game.position(), symmetry)) == opening.name);
    CHECK(book::opening_named(opening.name)->moves() == game.moves());
  }
}

TEST_CASE("opening gives the last name on the way, however it was reached") {
  CHECK(last_reply("game reversi\nmove d3c5f6f5e6\nopening") == "opening Tiger");
  CHECK(last_reply("game reversi\nmove f5d6c3d3c4b3\nopening") == "opening Aubrey / Tanaka");
  CHECK(last_reply("game reversi\nmove f5d6c4d3c3\nopening") == "opening Tiger");
  CHECK(last_reply("game reversi\nmove f5d6c3d3c4g5\nopening") == "opening Tiger");
  CHECK(last_reply("game reversi\nmove f5\nopening") == "opening none");
  CHECK(last_reply("opening") == "opening none");
}

}  // namespace cornerstone::test
