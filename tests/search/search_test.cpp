#include <set>

#include "games/notation.h"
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

// Whether `side` can force a win within so many plies, by plain minimax.
bool forces_win(const Rules& rules, const Position& position, Side side, int plies) {
  if (const Outcome outcome = rules.outcome(position); outcome.is_over()) return outcome.winner == side;
  if (plies == 0) return false;
  const auto wins = [&](Move move) {
    return forces_win(rules, rules.after(position, move), side, plies - 1);
  };
  const std::vector<Move> moves = rules.legal_moves(position);
  return position.turn == side ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

}  // namespace

TEST_CASE("Every line of every search can be played, and the lines are distinct and in order") {
  Random random(11);
  Searcher searcher(1);
  for (int trial = 0; trial < 120; ++trial) {
    const GameKind kind = kGameKinds[trial % 2];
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

TEST_CASE("Every CPU level searches the same tree") {
  Random random(12);
  for (int trial = 0; trial < 24; ++trial) {
    const Game game = unfinished_game(kGameKinds[trial % 2], trial % 4 == 0 ? "12" : "", random);
    check_same_tree_at_each_level(game.rules(), game.position(), {.limits = {.nodes = 60'000}});
  }
}

TEST_CASE("A searcher that has forgotten repeats itself") {
  Random random(13);
  for (const GameKind kind : kGameKinds) {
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
  const Game game(make_rules(GameKind::reversi));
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
  for (const GameKind kind : kGameKinds) {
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

TEST_CASE("A mate score is a proof") {
  Searcher searcher(1);
  int proofs = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Game game =
        self_played(GameKind::ugolki, seed % 3 == 0 ? "limit 25" : "", Level::medium, Level::hard, seed);
    for (int back = 1; back <= 4; ++back) {
      game.take_back();
      const Score score = search(searcher, game, {.limits = {.depth = 6}}).best().score;
      if (!score.mate || std::abs(*score.mate) > 2) continue;
      INFO(game.rules().position_text(game.position()) << " mate " << *score.mate);
      const Side winner = *score.mate > 0 ? game.position().turn : opposite(game.position().turn);
      CHECK(forces_win(game.rules(), game.position(), winner, 2 * std::abs(*score.mate)));
      ++proofs;
    }
  }
  CHECK(proofs >= 20);
}

TEST_CASE("A search that has not seen every move claims no loss") {
  // Black loses at once, unless he goes back to e6.
  const Game game = game_from(GameKind::ugolki, "", "4wwww/4wwww/5www/3bw3/3b4/bbbb4/bb1b4/bb1b4 b 77");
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
        CHECK(plan.deepen_until_ms <= plan.stop_at_ms);
        CHECK(plan.stop_at_ms <= 0.95 * static_cast<double>(std::max<std::int64_t>(remaining, 0)));
        CHECK((remaining < 1000 || plan.stop_at_ms > static_cast<double>(remaining) / 40));
      }
    }
  }
}

}  // namespace cornerstone::test
