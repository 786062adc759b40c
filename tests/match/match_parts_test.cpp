// The parts of a match that need no engine: counting, clocks, specs and openings.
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
  return {.rules = make_rules(reversi::kKind),
          .engines = {parse_engine_spec("name=A"), parse_engine_spec("name=B")},
          .openings = "generated",
          .games = games,
          .sprt = sprt,
          .shard = shard};
}

TEST_CASE("a tally counts each game once, and reports the last odd game outside the pairs") {
  const Setup setup = setup_of(5);
  Tally tally(setup);
  const Usage usage{std::chrono::milliseconds(100), 10};
  for (const GameSummary& game : {GameSummary{4, 1, "time"},
                                  {2, {}, "discs"},
                                  {4, 0, "discs"},
                                  {6, 0, "discs"},
                                  {1, 0, "discs", {usage, {}}},
                                  {1, 1, "discs"},
                                  {3, 0, "resignation"}}) {
    tally.add(game);
  }
  CHECK(!tally.is_complete());
  tally.add({5, 0, "discs", {usage, usage}});
  CHECK(tally.is_complete());
  CHECK(final_report(tally) ==
        "first A\nsecond B\ngame reversi start diagonal first black tie draw\ngames 5\n"
        "endings discs 3 resignation 1 time 1\nmoves 20 10\ncpu 0.20 0.10 s\ncpu-per-move 10.000 10.000 ms\n"
        "score 70.0%\npairs 0 0 1 1 0 (worth 0, 0.5, 1, 1.5 and 2 points)\n"
        "elo +88.7 +/- 136.3 (95%: -33.6 to +238.9)\nlos 92.1%\nnelo +245.7 +/- 340.5\nforfeits 1 0\nresult "
        "3 1 1\n");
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
  CHECK(in_order.games() < 100);
  CHECK(final_report(backward) == final_report(in_order));
}

TEST_CASE("a clean sweep is reported as a bound") {
  const int winner = GENERATE(0, 1);
  const Setup setup = setup_of(20);
  Tally tally(setup);
  for (std::int64_t number = 1; number <= setup.games; ++number) tally.add({number, winner, "discs"});
  CHECK_CONTAINS(final_report(tally),
                 winner == 0 ? "\nelo +182.7 or more (95% bound" : "\nelo -182.7 or less (95% bound");
  CHECK(!test::contains(final_report(tally) + running_score(tally), "inf"));
}

TEST_CASE("the report warns of an engine that used a tenth of its time, and not of one that used half") {
  Setup setup = setup_of(2);
  const std::string limit = GENERATE("movetime=1000", "tc=20+0.5", "tc=10/10");
  setup.engines = {parse_engine_spec("name=A", limit), parse_engine_spec("name=B", limit)};
  Tally tally(setup);
  tally.add(
      {1, 0, "discs", {Usage{{}, 40, std::chrono::seconds(20)}, Usage{{}, 40, std::chrono::seconds(4)}}});
  tally.add({2, 1, "crash", {Usage{{}, 400, {}}, Usage{{}, 400, {}}}});
  CHECK_CONTAINS(final_report(tally),
                 "\nwarning 'B' used only 10% of the time that it was given (4.0 of 40.0 s)");
  CHECK(!test::contains(final_report(tally), "warning 'A'"));
}

TEST_CASE("shards divide the games, keep pairs together, and give each pairing its number") {
  const int engines = GENERATE(2, 3, 5);
  const int seeds = GENERATE(1, 2, 5);
  for (const std::int64_t games : {1, 2, 7, 12}) {
    const Schedule whole(engines, seeds, games, {});
    std::set<std::int64_t> dealt;
    std::vector<std::int64_t> by_pairing(whole.pairings().size());
    for (Shard shard{1, 3}; shard.number <= shard.count; ++shard.number) {
      const Schedule part(engines, seeds, games, shard);
      std::int64_t size = 0;
      for (std::int64_t number = part.first_game(); part.holds(number); number = part.game_after(number)) {
        CHECK(dealt.insert(number).second);
        CHECK(shard_holding(number + number % 2, 3) == shard);
        ++by_pairing[part.pairing_of(number)];
        ++size;
      }
      CHECK(part.size() == size);
    }
    CHECK(by_pairing == std::vector(by_pairing.size(), games));
    CHECK(whole.size() == std::ssize(dealt));
  }
}

TEST_CASE("a clock gets its time again after each period, and keeps what was saved") {
  GameClock clock(parse_time_control("2/1:30+1"));
  clock.count_move(10);
  CHECK(std::pair(clock.seconds(), clock.moves_to_go()) == std::pair(81.0, 1));
  clock.count_move(20);
  CHECK(std::pair(clock.seconds(), clock.moves_to_go()) == std::pair(152.0, 2));
}

TEST_CASE("an engine's own fields override those of --each") {
  const std::string_view shared = "tc=5,arg=-a,option.Hash=8,cmd=x";
  CHECK(parse_engine_spec("", shared).text == parse_engine_spec(shared).text);
  CHECK(parse_engine_spec("movetime=9,arg=-b,option.hash=1", shared).text ==
        "arg=-a,arg=-b,cmd=x,movetime=9,option.hash=1");
}

TEST_CASE("adjudication needs an unbroken run of scores") {
  // Black moves first. The answer is the number of plies played, and the result.
  const auto ruling_on = [](const Adjudication& rules,
                            const std::vector<std::optional<std::int64_t>>& scores) {
    Adjudicator adjudicator(rules);
    Game game(make_rules(reversi::kKind));
    for (const std::optional<std::int64_t> score : scores) {
      const Side mover = game.position().turn;
      game.play(game.legal_moves().front());
      if (const std::optional<Ruling> ruling = adjudicator.after_move(game, mover, score)) {
        return std::to_string(game.moves().size())
            .append(" ")
            .append(ruling->winner ? name_of(*ruling->winner) : "draw");
      }
    }
    return std::string("none");
  };
  const Adjudication one_sided{parse_resign_rule("movecount=2 score=500")};
  CHECK(ruling_on(one_sided, {-500, 0, -500}) == "3 white");
  CHECK(ruling_on(one_sided, {-500, 0, -499, 0, -500, 0, {}, 0, -500}) == "none");
  const Adjudication two_sided{parse_resign_rule("2,500,twosided=true")};
  CHECK(ruling_on(two_sided, {0, -500, 0, -500, 500, -500, 500}) == "7 black");
  const Adjudication level{.draw = parse_draw_rule("movenumber=3,movecount=2,score=10")};
  CHECK(ruling_on(level, {0, 0, 0, 0, 10, -10}) == "6 draw");
  CHECK(ruling_on(level, {0, 0, 0, 0, 11, 0, 0, 0, 0}) == "9 draw");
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
                                                        {"level=5", "hard or expert"},
                                                        {"elo=900,level=hard", "not both"},
                                                        {"tc=0/60", "MOVES in tc"},
                                                        {"tc=40/", "MOVES/SECONDS+INCREMENT"},
                                                        {"tc=1:-5", "SECONDS+INCREMENT"},
                                                        {"skill=7", "from 1 to 6"},
                                                        {"skill=2,level=hard", "step of the expert"},
                                                        {"skill=2,option.skill=3", "not both"},
                                                        {"protocol=gtp,skill=2", "protocol=uci"},
                                                        {"restart=yes", "on or off"},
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
      const Position position = openings->for_round(pair).position();
      boards.emplace(position.mover, position.waiting);
    }
    CHECK(boards.size() == kPairs);
    const auto tenth = [&](std::uint64_t seed) {
      return generate_openings(rules, seed)->for_round(9).position();
    };
    CHECK(boards.contains({tenth(1).mover, tenth(1).waiting}));
    CHECK(tenth(1) != tenth(2));
  }
}

TEST_CASE("a seed means the openings that it meant in release 1.0") {
  const auto tenth = [](const RulesPtr& rules) {
    return moves_text(generate_openings(rules, 1)->for_round(9).moves());
  };
  CHECK(tenth(make_rules(ugolki::kKind)) == "c2c4 g7e7 c3d3 f7f5 c4c5 g8e6 a3a4 h7g7");
  CHECK(tenth(make_rules(ugolki::kKind, "12")) == "d1e1 h7h5 c2e2 e6e5 b2c2 e8e4 d3e3 g6e6");
  CHECK(tenth(make_rules(reversi::kKind)) == "c4 e3 f5 c6 d3 c5 d6 e6");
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
    const Game opening = openings->for_round(pair);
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
  for (int pair = 0; pair < 3; ++pair) used.insert(moves_text(openings->for_round(pair).moves()));
  CHECK(used == std::set<std::string>{"f5 d6", "f5 f6", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3"});
  CHECK(used.contains(moves_text(openings->for_round(3).moves())));
}

TEST_CASE("a file's openings can be played in order, from any one, and cut short") {
  const test::ScratchFolder folder;
  const std::string file = folder.write("few.txt", "f5d6\nf5f6e6\ne6f4e3f6g5d6e7f5c5\n");
  const RulesPtr rules = make_rules(reversi::kKind);
  const auto openings = read_openings(file, rules, 1, {.is_sequential = true, .start = 2, .plies = 2});
  std::vector<std::string> used(3);
  for (int round = 0; round < 3; ++round) used[round] = moves_text(openings->for_round(round).moves());
  CHECK(used == std::vector<std::string>{"f5 f6", "e6 f4", "f5 d6"});
  CHECK(openings->description() != read_openings(file, rules, 1, {.plies = 2})->description());
  CHECK_CONTAINS(error_from([&] { read_openings(file, rules, 1, {.start = 4, .plies = 2}); }),
                 "no opening 4");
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

TEST_CASE("the XOT list is read whole", "[may-skip]") {
  if (const auto path = test::sample_file("xot-large.txt")) {
    CHECK(read_openings(*path, make_rules(reversi::kKind), 1)->size() == 10784);
  }
}

}  // namespace
}  // namespace cornerstone::match
