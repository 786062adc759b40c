// The parts of a match that need no engine: statistics, counting, specs and openings.
#include <cmath>
#include <set>

#include "core/notation.h"
#include "games/ugolki/board.h"
#include "match/openings.h"
#include "match/report.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"

namespace cornerstone::match {
namespace {

using test::error_from;

Setup setup_of(std::int64_t games, std::optional<Sprt> sprt = {}, Shard shard = {}) {
  return {make_rules(reversi::kKind),
          {parse_engine_spec("name=A"), parse_engine_spec("name=B")},
          "generated",
          1,
          games,
          sprt,
          shard};
}

// The known figures in these two tests are the ones that fastchess gives for the same pairs.
TEST_CASE("Elo, its interval and the likelihood of superiority agree with known figures") {
  struct Known {
    PairCounts pairs;
    double elo, reach, superiority;
  };
  for (const Known& known : {Known{{34, 54, 63, 64, 75}, 55.58, 27.65, 1.0},
                             Known{{332, 433, 498, 333, 334}, -8.64, 10.33, 0.0505},
                             Known{{7895, 8757, 5685, 568, 9999}, -21.04, 2.95, 0.0}}) {
    const EloEstimate estimate = estimate_elo(known.pairs).value();
    CHECK(estimate.elo == Approx(known.elo).margin(0.01));
    CHECK((estimate.high - estimate.low) / 2 == Approx(known.reach).margin(0.01));
    CHECK(estimate.superiority == Approx(known.superiority).margin(0.0001));
  }
}

TEST_CASE("the log-likelihood ratio agrees with known figures") {
  CHECK(Sprt{0.5, 2.5}.log_likelihood_ratio({223, 9863, 21279, 10037, 246}) == Approx(-3.07).margin(0.01));
  CHECK(Sprt{0, 2}.log_likelihood_ratio({871, 26175, 55983, 26678, 821}) == Approx(-4.98).margin(0.01));
}

TEST_CASE("results with no spread give no undefined figure") {
  CHECK(!estimate_elo({}));
  CHECK(estimate_elo({0, 0, 0, 0, 5})->elo == INFINITY);
  CHECK(estimate_elo({5, 0, 0, 0, 0})->superiority == 0);
  CHECK(estimate_elo({0, 0, 5, 0, 0})->elo == 0);
  CHECK(estimate_elo({0, 0, 5, 0, 0})->superiority == 0.5);
  // With nothing but wins, each pair multiplies the odds by the ratio of the two expected scores, 10/11 and
  // 1/2.
  CHECK(Sprt{0, 400}.log_likelihood_ratio({0, 0, 0, 0, 100}) ==
        Approx(100 * std::log(20.0 / 11)).margin(0.05));
  CHECK(Sprt{0, 10}.verdict({0, 0, 0, 0, 3}) == Sprt::Verdict::undecided);
  CHECK(Sprt{0, 10}.verdict({0, 0, 500, 0, 0}) == Sprt::Verdict::h0);
}

TEST_CASE("a tally counts each game once, and reports the last odd game outside the pairs") {
  const Setup setup = setup_of(5);
  Tally tally(setup);
  const Effort effort{std::chrono::milliseconds(100), 10};
  for (const GameSummary& game : {GameSummary{4, 1, "time"},
                                  {2, {}, "discs"},
                                  {4, 0, "discs"},
                                  {6, 0, "discs"},
                                  {1, 0, "discs", {effort, {}}},
                                  {1, 1, "discs"},
                                  {3, 0, "resignation"}}) {
    tally.add(game);
  }
  CHECK(!tally.is_complete());
  tally.add({5, 0, "discs", {effort, effort}});
  CHECK(tally.is_complete());
  CHECK(final_report(setup, tally) ==
        "first A\nsecond B\ngame reversi start diagonal first black tie draw\ngames 5\n"
        "endings discs 3 resignation 1 time 1\nmoves 20 10\ncpu 0.20 0.10 s\ncpu-per-move 10.000 10.000 ms\n"
        "score 70.0%\npairs 0 0 1 1 0 (worth 0, 0.5, 1, 1.5 and 2 points)\n"
        "elo +88.7 +/- 136.3 (95%: -33.6 to +238.9)\nlos 92.1%\nforfeits 1 0\nresult 3 1 1\n");
}

TEST_CASE("a sequential test stops at the same pair in whatever order the games end") {
  const Setup setup = setup_of(400, Sprt{0, 100});
  Tally in_order(setup), backward(setup);
  const auto game = [](std::int64_t number) { return GameSummary{number, number % 5 == 0 ? 1 : 0, "discs"}; };
  for (std::int64_t number = 1; number <= setup.games; ++number) {
    in_order.add(game(number));
    backward.add(game(setup.games + 1 - number));
  }
  CHECK(in_order.verdict() == Sprt::Verdict::h1);
  CHECK(in_order.totals().games() < 100);
  CHECK(final_report(setup, backward) == final_report(setup, in_order));
}

TEST_CASE("shards divide the games, and keep pairs together") {
  for (const std::int64_t games : {1, 2, 7, 12, 25}) {
    std::multiset<std::int64_t> dealt;
    for (Shard shard{1, 3}; shard.number <= shard.count; ++shard.number) {
      for (std::int64_t earlier = 0; earlier < share_of(games, shard); ++earlier) {
        const std::int64_t number = *dealt.insert(game_after(earlier, shard));
        CHECK(dealt.count(number) == 1);
        CHECK(shard_holding(number + number % 2, 3) == shard);
      }
    }
    CHECK(std::ssize(dealt) == games);
    CHECK(*dealt.rbegin() == games);
  }
}

TEST_CASE("a spec is read whole, and a setup survives being stored") {
  const EngineSpec spec =
      parse_engine_spec("tc=1.5+0.01,arg=-x,cmd=a b/c,arg=1\\,2 $HOME,option.Move Overhead=5");
  CHECK(spec.command.program == "a b/c");
  CHECK(spec.command.arguments == std::vector<std::string>{"-x", "1,2 $HOME"});
  CHECK(spec.clock->seconds == 1.5);
  CHECK(spec.clock->increment == 0.01);
  CHECK(spec.name == "c -x 1,2 $HOME Move Overhead=5 tc=1.5+0.01");
  CHECK(parse_engine_spec("nodes=5,depth=2").text == parse_engine_spec("depth=2,nodes=5").text);

  Setup setup = setup_of(10, Sprt{-0.5, 2}, {2, 3});
  setup.engines = {spec, parse_engine_spec(GENERATE("", "depth=1,arg=C:\\", R"(arg=a\\\,b)"))};
  CHECK(parse_setup(setup.text()).text() == setup.text());
  CHECK(parse_setup(setup.text()).engines[1].command.arguments == setup.engines[1].command.arguments);
}

TEST_CASE("a bad spec is refused with its cause") {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"./engine", "cmd=PATH"},
                                                        {"colour=red", "no field 'colour'"},
                                                        {"depth=2,depth=3", "twice"},
                                                        {"depth=0", "from 1 to"},
                                                        {"cmd=", "no value"},
                                                        {"level=5", "1 to 4"},
                                                        {"tc=40/60", "SECONDS+INCREMENT"},
                                                        {"tc=1+-1", "SECONDS+INCREMENT"},
                                                        {"tc=1,movetime=5", "not both"},
                                                        {"option.Hash=1\nquit", "line break"},
                                                        {"protocol=xboard", "uci, gtp or nboard"},
                                                        {"protocol=gtp,depth=3", "arg="},
                                                        {"protocol=gtp,movetime=10", "whole seconds"},
                                                        {"protocol=nboard,depth=3,nodes=5", "protocol=uci"},
                                                        {"protocol=nboard", "needs depth="}}) {
    CHECK_CONTAINS(error_from([&text = text] { parse_engine_spec(text); }), cause);
  }
}

TEST_CASE("generated openings are enough for 10,000 games, distinct, and fixed by the seed") {
  constexpr int kPairs = 5000;
  for (const RulesPtr& rules :
       {make_rules(ugolki::kKind), make_rules(ugolki::kKind, "12"), make_rules(reversi::kKind)}) {
    const std::unique_ptr<Openings> openings = generate_openings(rules, 1);
    std::set<std::pair<Bitboard, Bitboard>> boards;
    for (int pair = 0; pair < kPairs; ++pair) {
      const Position position = openings->for_pair(pair).position();
      boards.emplace(position.mover, position.waiting);
    }
    CHECK(boards.size() == kPairs);
    const auto tenth = [&](std::uint64_t seed) {
      return generate_openings(rules, seed)->for_pair(9).position();
    };
    CHECK(boards.contains({tenth(1).mover, tenth(1).waiting}));
    CHECK(tenth(1) != tenth(2));
  }
}

// The mover's lead in squares gained, or in moves to choose from.
int rough_lead(const Game& game) {
  const Position& position = game.position();
  if (game.kind() == reversi::kKind) {
    const Position passed = position.next(position.mover, position.waiting);
    return static_cast<int>(std::ssize(game.legal_moves()) - std::ssize(game.rules().legal_moves(passed)));
  }
  int lead = 0;
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    const Side side = game.position_before(ply).turn;
    lead += (side == position.turn ? 1 : -1) * ugolki::squares_gained(side, game.moves()[ply]);
  }
  return lead;
}

TEST_CASE("generated openings are more even than random ones") {
  const RulesPtr rules = make_rules(GENERATE(ugolki::kKind, reversi::kKind));
  const std::unique_ptr<Openings> openings = generate_openings(rules, 1);
  Random random(1);
  double generated = 0, unchosen = 0;
  for (int pair = 0; pair < 200; ++pair) {
    const Game opening = openings->for_pair(pair);
    generated += std::pow(rough_lead(opening), 2);
    unchosen += std::pow(rough_lead(test::random_game(rules, random, opening.moves().size())), 2);
  }
  CHECK(generated < 0.8 * unchosen);
}

TEST_CASE("a file's openings are each used once before any repeats") {
  const test::ScratchFolder folder;
  const auto openings = read_openings(folder.write("few.txt", "f5d6\nf5f6\nd3c3b3b2f5a3a1c1e3\n"),
                                      make_rules(reversi::kKind), 1);
  std::set<std::string> used;
  for (int pair = 0; pair < 3; ++pair) used.insert(moves_text(openings->for_pair(pair).moves()));
  CHECK(used == std::set<std::string>{"f5 d6", "f5 f6", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3"});
  CHECK(used.contains(moves_text(openings->for_pair(3).moves())));
}

TEST_CASE("an unfit opening is refused with its line") {
  const test::ScratchFolder folder;
  const auto error_for = [&](std::string_view text, GameKind kind) {
    return error_from([&] { read_openings(folder.write("bad.txt", text), make_rules(kind), 1); });
  };
  CHECK_CONTAINS(error_for("f5d6\nf5a1\n", reversi::kKind), "line 2");
  CHECK_CONTAINS(error_for("f5d6\ne6f4e3f6g5d6e7f5c5\n", reversi::kKind), "line 2: that game is over");
  CHECK_CONTAINS(error_for("f5d6c3d3c4\n", ugolki::kKind), "bad.txt");
  CHECK_CONTAINS(error_for("4bbbb/4bbbb/4bbbb/8/8/wwww4/wwww4/wwww4 w 0\n", ugolki::kKind), "its army");
  CHECK_CONTAINS(error_for("f6e6 b3d3\n", ugolki::kKind), "line 1");
  CHECK_CONTAINS(error_for("", ugolki::kKind), "bad.txt");
}

TEST_CASE("the XOT list is read whole") {
  if (const auto path = test::sample_file("xot-large.txt")) {
    CHECK(read_openings(*path, make_rules(reversi::kKind), 1)->size() == 10784);
  }
}

}  // namespace
}  // namespace cornerstone::match
