// Round robins and gauntlets, and the reports in JSON.
#include <csignal>
#include <map>
#include <nlohmann/json.hpp>

#include "games/reversi/module.h"
#include "match/matches.h"
#include "match/report.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

// Random players A, B, C and so on.
Arguments tournament_call(int engines, int games, const Arguments& more = {}) {
  Arguments call = {program(), "match", "--game",  "reversi",
                    "--each",  fake(),  "--games", std::to_string(games)};
  for (int engine = 0; engine < engines; ++engine) {
    call.insert(call.end(), {"--engine", std::string("name=") + static_cast<char>('A' + engine)});
  }
  call.insert(call.end(), more.begin(), more.end());
  return call;
}

// By Black's name and then White's.
std::map<std::string, int> meetings_in(const std::string& folder) {
  std::map<std::string, int> meetings;
  for (const records::Record& game : games_in(folder)) {
    ++meetings[std::string(game.tags.get("Black")).append(game.tags.get("White"))];
  }
  return meetings;
}

TEST_CASE("in a round robin all play all from both sides, each round on one opening") {
  const ScratchFolder out;
  CHECK(figures(run(tournament_call(3, 4, {"--out", out.path()})), "games") == "12");
  CHECK(meetings_in(out.path()) ==
        std::map<std::string, int>{{"AB", 2}, {"BA", 2}, {"AC", 2}, {"CA", 2}, {"BC", 2}, {"CB", 2}});
  const std::vector<records::Record> games = games_in(out.path());
  CHECK(games.at(0).game.position_before(8) == games.at(5).game.position_before(8));
  CHECK(games.at(0).game.position_before(8) != games.at(6).game.position_before(8));
}

TEST_CASE("in a gauntlet only the seeds play the others") {
  const ScratchFolder folder;
  CHECK(figures(run(tournament_call(4, 1, {"--gauntlet", "--out", folder.path("one")})), "tournament") ==
        "gauntlet");
  CHECK(meetings_in(folder.path("one")) == std::map<std::string, int>{{"AB", 1}, {"AC", 1}, {"AD", 1}});
  run(tournament_call(4, 1, {"--gauntlet", "--seeds", "2", "--out", folder.path("two")}));
  CHECK(meetings_in(folder.path("two")).size() == 5);
  CHECK_CONTAINS(run(tournament_call(4, 1, {"--out", folder.path("one")})).err,
                 "it has gauntlet '1', not 'off'");
}

TEST_CASE("more engines than a table keeps running all play their games") {
  const Finished tournament = run(tournament_call(10, 1, {"--gauntlet"}));
  CHECK(figures(tournament, "endings") == "discs 9");
  CHECK_CONTAINS(tournament.out, "\nrank 10 ");
}

TEST_CASE("the report ranks the engines, and its tables follow the ranks") {
  match::Setup setup{.rules = make_rules(reversi::kKind), .games = 2};
  for (const char* fields : {"name=weak", "name=strong", "name=middle one"})
    setup.engines.push_back(match::parse_engine_spec(fields));
  match::Tally tally(setup);
  for (const match::GameSummary& game : {match::GameSummary{1, 1, "discs"},
                                         {2, 1, "time"},
                                         {3, 1, "discs"},
                                         {4, {}, "discs"},
                                         {5, 0, "discs"},
                                         {6, {}, "discs"}}) {
    tally.add(game);
  }
  const std::string report = match::final_report(tally);
  CHECK_CONTAINS(report, "\nrank 1 strong elo +2");
  CHECK_CONTAINS(report, " games 4 score 87.5%\nrank 2 middle one elo +0.0 +/- ");
  CHECK_CONTAINS(report,
                 " games 4 score 12.5%\n"
                 "cross #    1    2    3\n"
                 "cross 1    -  1.5  2.0  strong\n"
                 "cross 2  0.5    -  1.5  middle one\n"
                 "cross 3  0.0  0.5    -  weak\n"
                 "pairing 1 2 result 1 0 1 elo +190.8 ");
  CHECK_CONTAINS(report, "\npairing 1 3 result 2 0 0 elo ");
  CHECK(report.ends_with("\nforfeits 0 0 1\n"));
}

TEST_CASE("a tournament that is killed, extended or sharded gives the report of one run") {
  const ScratchFolder folder;
  const std::string single = untimed(run(tournament_call(4, 9)));
  REQUIRE(contains(single, "\ngames 54\n"));
  {
    Process killed(tournament_call(4, 5, {"--out", folder.path("killed"), "--concurrency", "2"}));
    wait_for_a_game(folder.path("killed"));
    kill(killed.id(), SIGKILL);
    killed.wait();
  }
  CHECK(figures(run(tournament_call(4, 5, {"--out", folder.path("killed")})), "games") == "30");
  CHECK(untimed(run(tournament_call(4, 9, {"--out", folder.path("killed"), "--concurrency", "3"}))) ==
        single);
  CHECK(games_in(folder.path("killed")).size() == 54);

  Arguments merge = {"merge", "--out", folder.path("merged")};
  for (const std::string index : {"1", "2", "3", "4"}) {
    if (index == "4") CHECK_CONTAINS(run_cornerstone(merge).err, "finish shard 4/4");
    CHECK(run(tournament_call(4, 9, {"--shard", index + "/4", "--out", folder.path(index)})).exit_code == 0);
    merge.push_back(folder.path(index));
  }
  CHECK(untimed(run_cornerstone(merge)) == single);
  CHECK(games_in(folder.path("merged")).size() == 54);
}

TEST_CASE("a shard whose games do not link the engines gives no ratings") {
  const ScratchFolder out;
  const Finished shard = run(tournament_call(3, 2, {"--shard", "1/3", "--out", out.path()}));
  CHECK(figures(shard, "note").starts_with("there are no ratings"));
  CHECK(!contains(shard.out, "rank"));
}

TEST_CASE("a mistake in the last engine's fields is found before any game") {
  const ScratchFolder out;
  const Finished tournament =
      run(tournament_call(3, 2, {"--engine", "option.Hsah=1", "--concurrency", "2", "--out", out.path()}));
  CHECK(tournament.exit_code == 1);
  CHECK_CONTAINS(tournament.err, "has no option 'Hsah'");
  CHECK(out.read("games.pgn").empty());
}

TEST_CASE("the JSON report has the figures of the text, and names stay text") {
  const ScratchFolder out;
  const Arguments call = tournament_call(2, 6,
                                         {"--engine", "name=\"q\" \\ \xff\xc2\x9b ж", "--out",
                                          out.path("new"), "--json", out.path("new/report.json")});
  run(call);
  const Finished tournament = run(call);  // it may replace its own report
  const auto json = nlohmann::json::parse(out.read("new/report.json"));
  CHECK(json.at("kind") == "round-robin");
  CHECK(json.at("games") == 18);
  CHECK(json.at("pairings").at(2).at("second") == "\"q\" \\ \\xff\\xc2\\x9b ж");
  REQUIRE(json.at("engines").size() == 3);
  for (const auto& engine : json.at("engines")) {
    const std::string start =
        "rank " + engine.at("rank").dump() + ' ' + engine.at("name").get<std::string>() + " elo";
    const std::string rest = figures(tournament, start);
    CHECK(parse_decimal(split_words(rest).at(0)).value() ==
          Approx(engine.at("elo").get<double>()).margin(0.051));
    CHECK(parse_decimal(split_words(rest).at(2)).value() ==
          Approx(engine.at("elo_margin").get<double>()).margin(0.051));
    CHECK(engine.at("games") == 12);
  }
  CHECK(run_cornerstone({"merge", out.path("new"), "--json", "-"}).out == out.read("new/report.json"));
}

TEST_CASE("a sweep's JSON has its bound and its test's verdict") {
  const Finished match = run_match(fake(), fake(",arg=score,arg=-900"), 1000,
                                   {"--resign", "score=900", "--sprt", "0,100,beta=0.1", "--json", "-"});
  const auto json = nlohmann::json::parse(match.out);
  const auto& pairing = json.at("pairings").at(0);
  CHECK(pairing.at("elo").is_null());
  CHECK(pairing.at("elo_low").get<double>() > 0);
  CHECK(pairing.at("wins") == json.at("games"));
  CHECK(json.at("sprt").at("accepted") == "H1");
  CHECK(json.at("sprt").at("lower_bound") == -2.2513);
}

}  // namespace
}  // namespace cornerstone::test
