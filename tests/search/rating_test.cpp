#include "search/rating.h"

#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

Request rated(int elo) { return {.purpose = Purpose::play, .elo = elo}; }

Game played(const RulesPtr& rules, const Request& white, const Request& black, std::uint64_t seed,
            int threads = 1) {
  constexpr std::size_t kNeverEnds = 400;
  Searcher searcher(1);
  searcher.set_threads(threads);
  Random random(seed);
  Game game(rules);
  while (!game.is_over() && game.moves().size() < kNeverEnds) {
    Request request = game.position().turn == Side::white ? white : black;
    request.seed = random.next();
    game.play(search(searcher, game, request).best().move());
  }
  return game;
}

// The first one's share of the points.
double score_of(const RulesPtr& rules, const Request& first, const Request& second, int games) {
  double points = 0;
  for (int number = 0; number < games; ++number) {
    const bool is_white = number % 2 == 0;
    const Outcome outcome =
        played(rules, is_white ? first : second, is_white ? second : first, number).outcome();
    points += !outcome.winner ? 0.5 : (outcome.winner == Side::white) == is_white ? 1 : 0;
  }
  return points / games;
}

TEST_CASE("The calibration still holds roughly: 1000 is medium, and 200 points score three in four") {
  for (const GameKind kind : all_games()) {
    INFO(name_of(kind));
    const RulesPtr rules = make_rules(kind);
    CHECK(score_of(rules, rated(1000), {.level = Level::medium}, 100) == Approx(0.5).margin(0.15));
    for (const int elo : {400, 1400})
      CHECK(score_of(rules, rated(elo + 200), rated(elo), 100) == Approx(0.76).margin(0.14));
  }
}

TEST_CASE("Every rating has a dial of its own, and the levels' ratings rise") {
  for (const auto& [kind, settings] : {std::pair(reversi::kKind, ""),
                                       {ugolki::kKind, "9"},
                                       {ugolki::kKind, "12"},
                                       {ugolki::kKind, "16"},
                                       {ugolki::kKind, "10"}}) {
    const Position start = make_rules(kind, settings)->start();
    const auto& dials = rated_style_of(kind).calibration(start).dials;
    CHECK(std::ranges::adjacent_find(dials, std::greater_equal()) == dials.end());
    const std::array ratings = {rating_of({.level = Level::easy}, kind, start),
                                rating_of({.level = Level::medium}, kind, start),
                                rating_of({.level = Level::hard}, kind, start),
                                rating_of({.skill = 1}, kind, start), rating_of({}, kind, start)};
    CHECK(std::ranges::is_sorted(ratings));
  }
}

TEST_CASE("A rated player leaves home in time, and finishes its games") {
  for (const std::string_view layout : {"9", "12", "3x4", "10"}) {
    for (const int elo : {400, 1000, 1600}) {
      for (int seed = 0; seed < 3; ++seed) {
        INFO(layout << " men at " << elo << ", seed " << seed);
        CHECK(played(make_rules(ugolki::kKind, layout), rated(elo), rated(elo), seed).outcome().ending ==
              Ending::goal);
      }
    }
  }
}

TEST_CASE("A rated player's moves depend on the seed, and not on the threads") {
  for (const GameKind kind : all_games()) {
    const auto moves = [&](std::uint64_t seed, int threads) {
      return played(make_rules(kind), rated(700), rated(2100), seed, threads).moves();
    };
    CHECK(moves(1, 1) == moves(1, 2));
    CHECK(moves(1, 1) != moves(2, 1));
  }
}

TEST_CASE("The flag, the options and go all choose the same rated player, in every dialect") {
  const auto replies = [](std::vector<std::string> flags, const std::string& first, const std::string& each) {
    flags.insert(flags.end(), {"--batch", "--option", "Seed=5"});
    std::string typed = first;
    for (int ply = 0; ply < 8; ++ply) typed += each;
    const Finished finished = run_cornerstone(flags, typed);
    CHECK(finished.exit_code == 0);
    return finished.out;
  };
  const std::string by_flag = replies({"--elo", "600"}, "", "go play\n");
  CHECK(by_flag == replies({}, "", "go elo 600 play\n"));
  CHECK(by_flag == replies({},
                           "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 600\n",
                           "go play\n"));
  CHECK(by_flag != replies({"--level", "hard"}, "setoption name UCI_Elo value 600\n", "go play\n"));
  for (const auto& [first, each] : {std::pair("boardsize 8\n", "genmove b\ngenmove w\n"),
                                    {"xboard\nnew\n", "go\n"},
                                    {"nboard 2\n", "go\n"}}) {
    INFO(first);
    CHECK(replies({"--elo", "400"}, first, each) != replies({"--elo", "2400"}, first, each));
  }
}

}  // namespace
}  // namespace cornerstone::test
