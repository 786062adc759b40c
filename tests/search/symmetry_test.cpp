// Moves that are images of each other, in a symmetric position.
#include <set>

#include "core/notation.h"
#include "engine/engine.h"
#include "protocol/sentences.h"
#include "search/searches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

int score_of(const Report& report, std::string_view move) {
  const auto name = [](const Line& line) { return move_text(line.move()); };
  const auto found = std::ranges::find(report.lines, move, name);
  REQUIRE(found != report.lines.end());
  return found->score.centi;
}

}  // namespace

TEST_CASE("Symmetric moves share one score, among several lines and searched alone") {
  for (const auto& [kind, moves] : {std::pair(reversi::kKind, std::vector{"c4", "d3", "e6", "f5"}),
                                    std::pair(ugolki::kKind, std::vector{"b3d3", "c2c4"})}) {
    const Game game(make_rules(kind));
    Searcher searcher(1);
    const Report all = search(searcher, game, {.limits = {.depth = 9}, .lines = 256});
    CHECK(all.lines.size() == game.legal_moves().size());
    std::set<int> together, alone;
    for (const char* move : moves) {
      together.insert(score_of(all, move));
      searcher.forget();
      const Request request{.limits = {.depth = 9}, .only_moves = {game.parse_move(move)}};
      alone.insert(score_of(search(searcher, game, request), move));
    }
    CHECK(together.size() == 1);
    CHECK(alone.size() == 1);
  }
}

TEST_CASE("A symmetric board is no symmetry if the homes are not") {
  const Game game = game_from(ugolki::kKind, "", "6bb/4bbbb/3b1bb1/2w1b1b1/1w1w1b2/1ww1w3/wwww4/ww6 w 30");
  Searcher searcher(1);
  REQUIRE(transpose(game.position().mover) == game.position().mover);
  REQUIRE(transpose(game.position().waiting) == game.position().waiting);
  CHECK(search(searcher, game, {.limits = {.depth = 1}, .lines = 256}).nodes == game.legal_moves().size());
}

TEST_CASE("A hint judges symmetric moves alike, in whatever order it is asked") {
  Engine engine({.nodes = 200'000});
  const auto verdict = [&](std::string_view move) {
    const coach::Explanation explanation = engine.hint(engine.game().parse_move(move)).explanation;
    return std::pair(explanation.line.score, explanation.verdict.loss);
  };
  for (const auto& [move, image] : {std::pair("c1d1", "a3a4"), {"b1d1", "a2a4"}, {"c3d3", "c3c4"}}) {
    if (engine.hint().move() == engine.game().parse_move(move)) continue;
    if (engine.hint().move() == engine.game().parse_move(image)) continue;
    CHECK(verdict(move) == verdict(image));
  }
  engine.new_game(reversi::kKind);
  for (const Move move : engine.game().legal_moves()) {
    const Hint hint = engine.hint(move, {.depth = 10});
    CHECK(hint.move() == move);
    CHECK(hint.explanation.line.score == hint.explanation.best.score);
    CHECK(!contains(protocol::hint_sentence(engine, hint), "worse"));
  }
}

}  // namespace cornerstone::test
