// When Ugolki's expert waits, and when it presses on.
#include "core/notation.h"
#include "games/ugolki/eval/plain.h"
#include "search/searches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

bool makes_progress(const Game& game, Move move) {
  return ugolki::plain_evaluation_for(game.position()).gain(game.position().turn, move) > 0;
}

}  // namespace

TEST_CASE("The expert holds a blockade at any move number, and at any skill") {
  for (const auto& [settings, position] :
       {std::pair("40off", "5www/5www/4wbww/8/8/bb6/bbb5/bbb5 b 119"),
        std::pair("", "4wwww/2b1wwww/2w3ww/2w5/8/bb1b4/bbbb4/bbbb4 w 100")}) {
    for (const int skill : {5, kFullSkill}) {
      INFO(position << ", skill " << skill);
      Searcher searcher(1);
      Game game = game_from(ugolki::kKind, settings, position);
      const Side holder = game.position().turn;
      while (!game.is_over() && game.moves().size() < 30) {
        const Request request{.purpose = Purpose::play, .skill = skill, .limits = {.nodes = 300'000}};
        const Line line = search(searcher, game, request).best();
        if (game.moves().empty()) CHECK(line.score.centi > -100);
        game.play(line.move());
      }
      CHECK(game.outcome().winner != opposite(holder));
    }
  }
}

TEST_CASE("The expert turns back to block rather than run a lost race") {
  for (const char* position :
       {"5www/5www/7w/8/b1w1w3/b7/bbb5/bbbb4 w 100", "5www/6ww/7w/3w4/b1w1w3/b7/bbb5/bbbb4 w 100"}) {
    INFO(position);
    Searcher searcher(1);
    Game game = game_from(ugolki::kKind, "40off", position);
    const Request block{.limits = {.nodes = 300'000}, .only_moves = {game.parse_move("c4c3")}};
    CHECK(search(searcher, game, block).best().score.centi > -200);
    while (!game.is_over() && game.moves().size() < 30)
      game.play(
          search(searcher, game, {.purpose = Purpose::play, .limits = {.nodes = 300'000}}).best().move());
    CHECK(game.outcome().winner != Side::black);
  }
}

TEST_CASE("Progress breaks near ties in play, and touches neither analysis nor the score") {
  int preferred = 0, waited = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Game game = self_played(ugolki::kKind, "12 limit 70", Level::expert, Level::medium, seed);
    while (!game.moves().empty()) {
      game.take_back();
      INFO(game.rules().position_text(game.position()));
      const auto fresh_search = [&](const Request& request) {
        Searcher searcher(1);
        return search(searcher, game, request);
      };
      const Report analysis = fresh_search({.limits = {.depth = 1}, .lines = 256});
      const Line played = fresh_search({.purpose = Purpose::play, .limits = {.depth = 1}}).best();
      if (analysis.depth > 1 || analysis.best().score.is_proved()) continue;
      CHECK(played.score == analysis.best().score);
      const Request several{.purpose = Purpose::play, .limits = {.depth = 1}, .lines = 2};
      CHECK(fresh_search(several).best().move() == analysis.best().move());

      const int own_score = std::ranges::find(analysis.lines, played.move(), &Line::move)->score.centi;
      CHECK(own_score >= analysis.best().score.centi - 10);
      if (makes_progress(game, analysis.best().move())) continue;
      ++(makes_progress(game, played.move()) ? preferred : waited);
    }
  }
  CHECK(preferred >= 3);
  CHECK(waited >= 3);
}

}  // namespace cornerstone::test
