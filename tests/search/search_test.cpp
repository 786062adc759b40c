#include <set>

#include "core/notation.h"
#include "search/same_tree.h"
#include "search/searches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

Game unfinished_game(GameKind kind, std::string_view settings, Random& random) {
  Game game = random_game(make_rules(kind, settings), random, 120);
  game.take_back(1 + random.below(game.moves().size()));
  return game;
}

bool is_playable(Game game, const std::vector<Move>& moves) {
  for (const Move move : moves) {
    if (std::ranges::count(game.legal_moves(), move) == 0) return false;
    game.play(move);
  }
  return !moves.empty();
}

}  // namespace

TEST_CASE("Every line of every search can be played, and the lines are distinct and in order") {
  Random random(11);
  Searcher searcher(1);
  for (int trial = 0; trial < 120; ++trial) {
    const GameKind kind = all_games()[trial % 2];
    const Game game = unfinished_game(kind, trial % 4 == 0 ? "12 limit 45 mirror off" : "", random);
    INFO(game.rules().position_text(game.position()));
    searcher.set_threads(1 + trial % 3);
    const Request request{.limits = {.nodes = 1 + random.below(std::uint64_t{30'000})},
                          .lines = 1 + random.below(4)};
    const Report report = search(searcher, game, request);
    REQUIRE(report.lines.size() == std::min<std::size_t>(request.lines, game.legal_moves().size()));
    std::set<std::string> first_moves;
    for (const Line& line : report.lines) {
      REQUIRE(is_playable(game, line.moves));
      REQUIRE(first_moves.insert(move_text(line.move())).second);
      REQUIRE(line.score.centi <= report.best().score.centi);
    }
  }
}

TEST_CASE("Every CPU level searches the same tree", "[may-skip]") {
  if (supported_cpu_levels().size() == 1) return skip("this CPU runs only the portable level");
  Random random(12);
  for (int trial = 0; trial < 24; ++trial) {
    const Game game = unfinished_game(all_games()[trial % 2], trial % 4 == 0 ? "12" : "", random);
    check_same_tree_at_each_level(game.rules(), game.position(), {.limits = {.nodes = 60'000}});
  }
}

TEST_CASE("A searcher that has forgotten repeats itself") {
  Random random(13);
  for (const GameKind kind : all_games()) {
    const Game game = random_game(make_rules(kind), random, 20);
    Searcher searcher(1);
    const Request request{.limits = {.depth = 7}};
    const Report first = search(searcher, game, request);
    CHECK(first.depth == 7);
    CHECK(search(searcher, game, request).nodes < first.nodes);
    searcher.forget();
    CHECK(search(searcher, game, request).nodes == first.nodes);
  }
}

TEST_CASE("A failure during a search with several threads reaches the caller, and the next search works") {
  const Game game(make_rules(reversi::kKind));
  Searcher searcher(1);
  searcher.set_threads(3);
  const auto fail_later = [](const Report& report) {
    if (report.depth == 6) throw std::bad_alloc();
  };
  CHECK_THROWS_AS(
      searcher.search(game.rules(), game.position(), {.limits = {.infinite = true}}, Control(), fail_later),
      std::bad_alloc);
  CHECK(is_playable(game, search(searcher, game, {.limits = {.depth = 6}}).best().moves));
}

TEST_CASE("Only the moves asked for are searched, at every level") {
  Searcher searcher(1);
  for (const GameKind kind : all_games()) {
    const Game game(make_rules(kind));
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
      for (const Move move : game.legal_moves()) {
        CHECK(search(searcher, game, {.level = level, .limits = {.depth = 3}, .only_moves = {move}})
                  .best()
                  .move() == move);
      }
    }
  }
}

TEST_CASE("A search that has not seen every move claims no loss") {
  // Black loses at once, unless he goes back to e6.
  const Game game = game_from(ugolki::kKind, "", "4wwww/4wwww/5www/3bw3/3b4/bbbb4/bb1b4/bb1b4 b 77");
  Searcher searcher(1);
  CHECK(search(searcher, game, {.limits = {.depth = 4}}).best().move() == game.parse_move("a2e6"));
  CHECK(!search(searcher, game, {.level = Level::hard}).best().score.mate);
  for (std::uint64_t nodes = 1; nodes < 600; nodes += 20) {
    searcher.forget();
    CHECK(!search(searcher, game, {.limits = {.nodes = nodes}}).best().score.mate);
  }
}

TEST_CASE("A clock is never planned to run out") {
  for (const std::int64_t remaining : {-5, 0, 1, 30, 1000, 3'600'000}) {
    for (const int moves_to_go : {0, 1, 40}) {
      for (const std::int64_t increment : {0, 10, 60'000}) {
        const TimePlan plan = plan_time({.clock = Clock{remaining, increment, moves_to_go}}, 10, 20);
        CHECK(plan.soft_limit_ms <= plan.hard_limit_ms);
        CHECK(plan.hard_limit_ms <= 0.95 * static_cast<double>(std::max<std::int64_t>(remaining, 0)));
        CHECK((remaining < 1000 || plan.hard_limit_ms > static_cast<double>(remaining) / 40));
      }
    }
  }
}

TEST_CASE("A large move overhead still leaves time to think") {
  for (const int overhead : {10, 1000, 10'000}) {
    const TimePlan plan = plan_time({.clock = Clock{15 * overhead, 0, 0}}, overhead, 24);
    CHECK(plan.soft_limit_ms > overhead / 12.0);
    CHECK(plan.hard_limit_ms < 14 * overhead / 2.0);
  }
}

}  // namespace cornerstone::test
