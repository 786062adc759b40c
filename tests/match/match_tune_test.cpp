// Tuning, on the fake engine, whose options are best at Aim 70 and Drift -0.25.
#include <csignal>

#include "match/matches.h"
#include "match/tune/spsa.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

Arguments tune_call(int games, const Arguments& more, const std::string& fields = "") {
  Arguments call = {program(),  "tune",       "--engine", fake(",arg=tunable" + fields),
                    "--resign", "score=1000", "--games",  std::to_string(games)};
  call.insert(call.end(), more.begin(), more.end());
  return call;
}

double tuned_value(const Finished& tuning, const std::string& name) {
  const std::string rest = figures(tuning, "option " + name + " value");
  INFO(rest);
  return parse_decimal(split_words(rest).at(0)).value();
}

TEST_CASE("tune finds the best values from wrong ones on either side") {
  const Finished tuning = run(tune_call(
      4000, {"--param", "aim,step=10", "--param", "Drift,min=-1,max=1,step=0.2", "--concurrency", "2"}));
  CHECK(tuning.exit_code == 0);
  CHECK(tuned_value(tuning, "Aim") == Approx(70).margin(8));
  CHECK(tuned_value(tuning, "Drift") == Approx(-0.25).margin(0.15));
  CHECK(figures(tuning, "forfeits") == "0");
  CHECK(lines_of(tuning.out).back().starts_with("tuned option.Aim="));
  CHECK(run_match(fake(",arg=tunable," + figures(tuning, "tuned")), fake(), 1).exit_code == 0);
}

TEST_CASE("the first step follows the usual gain sequences") {
  // With N = 1000 and k = 1, c = 4 * 1000^0.101 = 8.036, and a = 0.002 * 4^2 * (1100 / 101)^0.602 = 0.1347.
  match::Spsa spsa(
      {{.name = "X", .is_whole = false, .start = 50, .min = 0, .max = 100, .step = 4, .rate = 0.002}}, 1000,
      2, 1);
  const std::array<match::OptionValues, 2> options = spsa.options_for(0);
  const double offset = parse_decimal(options[0].at(0).value).value() - 50;
  CHECK(std::abs(offset) == Approx(8.036).margin(0.001));
  CHECK(parse_decimal(options[1].at(0).value).value() == Approx(50 - offset));
  const std::string second_pair = spsa.options_for(1)[0].at(0).value;
  CHECK(!spsa.is_ready_for(2));
  spsa.count_pair(2);
  CHECK(spsa.result().at(0) - 50 == Approx(2 * 0.1347 / offset).epsilon(0.001));
  CHECK(spsa.is_ready_for(2));
  CHECK(spsa.options_for(1)[0].at(0).value == second_pair);
}

TEST_CASE("tuning gives the same values at any concurrency, and after a kill") {
  const ScratchFolder folder;
  const std::string single = run(tune_call(400, {"--param", "Aim", "--json", "-"})).out;
  REQUIRE(contains(single, "\"history\""));
  const Arguments call =
      tune_call(400, {"--param", "Aim", "--json", "-", "--concurrency", "4", "--out", folder.path()});
  {
    Process killed(call);
    wait_for_a_game(folder.path());
    kill(killed.id(), SIGKILL);
    killed.wait();
  }
  CHECK(run(call).out == single);
  const std::string journal = folder.read("games.pgn");
  folder.write("games.pgn", journal.substr(0, journal.size() / 2));
  const Finished resumed = run(call);
  CHECK_CONTAINS(resumed.err, "resuming after");
  CHECK(resumed.out == single);
  const std::vector<records::Record> games = games_in(folder.path());
  REQUIRE(games.size() == 400);
  CHECK(games[0].tags.get("WhiteOptions") == games[1].tags.get("BlackOptions"));
  CHECK(games[0].tags.get("WhiteOptions") != games[0].tags.get("BlackOptions"));

  CHECK_CONTAINS(run(tune_call(400, {"--param", "Aim,step=2", "--out", folder.path()})).err,
                 "it has tuning-2 'Aim,");
  CHECK_CONTAINS(run(tune_call(402, {"--param", "Aim", "--out", folder.path()})).err, "games=400");
  CHECK_CONTAINS(run_match(fake(), fake(), 2, {"--out", folder.path()}).err, "it was made by tune");
}

TEST_CASE("shards of a tuning, and merge, give the values of one run") {
  const ScratchFolder out;
  const Arguments flags = {"--param", "Aim", "--param", "Drift,min=-1,max=1", "--json", "-"};
  const std::string single = run(tune_call(200, flags)).out;
  REQUIRE(contains(single, "\"history\""));
  const auto shard = [&](const std::string& part) {
    Arguments call = tune_call(200, flags);
    call.insert(call.end(), {"--shard", part, "--out", out.path()});
    return call;
  };
  Process first(shard("1/2")), second(shard("2/2"));
  CHECK(first.wait().out == single);
  CHECK(second.wait().out == single);
  CHECK(games_in(out.path()).size() == 200);
  CHECK(run_cornerstone({"merge", out.path(), "--json", "-"}).out == single);
  CHECK(lines_of(run_cornerstone({"merge", out.path()}).out).back().starts_with("tuned option.Aim="));
}

TEST_CASE("tuning starts from the engine's fields, keeps to the range, and shows its progress") {
  const ScratchFolder out;
  const Finished tuning =
      run(tune_call(200, {"--param", "Aim,min=90,step=5", "--progress", "0.000001", "--out", out.path()},
                    ",option.Aim=95"));
  CHECK_CONTAINS(figures(tuning, "option Aim"), " start 95 min 90 max 100 step 5 ");
  CHECK_CONTAINS(tuning.err, "\n100/200 Aim=9");
  CHECK(figures(tuning, "forfeits") == "0");
  CHECK(!contains(out.read("games.pgn"), "Aim=8"));
}

TEST_CASE("a file of parameters is read, in our form and in OpenBench's") {
  const ScratchFolder folder;
  const std::string file =
      folder.write("spsa.txt", "# two\r\nAim, int, 30, 10, 90, 4, 0.002\r\n\nDrift,min=0,max=1\n");
  const Finished tuning = run(tune_call(2, {"--params", file}));
  CHECK_CONTAINS(figures(tuning, "option Aim"), " start 30 min 10 max 90 step 4 rate 0.002");
  CHECK_CONTAINS(figures(tuning, "option Drift"), " start 0.5 min 0 max 1 step 0.05 ");
  CHECK_CONTAINS(run(tune_call(2, {"--params", folder.write("bad.txt", "Aim\nDrift,x\n")})).err,
                 "line 2: start needs a number");
}

TEST_CASE("a mistake in a call to tune is refused before any game") {
  const ScratchFolder folder;
  const auto check_refused = [&](Arguments call, int exit_code, std::string_view cause) {
    call.insert(call.end(), {"--out", folder.path()});
    const Finished tuning = run(call);
    CHECK(tuning.exit_code == exit_code);
    CHECK_CONTAINS(tuning.err, cause);
    CHECK(!std::filesystem::exists(folder.path("games.pgn")));
  };
  check_refused(tune_call(2, {}), 2, "name an option");
  check_refused(tune_call(3, {"--param", "Aim"}), 2, "must be even");
  check_refused(tune_call(2, {"--param", "Aim", "--param", "aim"}), 2, "named twice");
  check_refused(tune_call(2, {"--param", "Aim,step=0"}), 2, "step must be above 0");
  check_refused(tune_call(2, {"--param", "Seed"}), 2, "the runner sets it");
  check_refused(tune_call(2, {"--param", "Aim"}, ",protocol=gtp"), 2, "only a UCI engine");
  check_refused(tune_call(2, {"--param", "Amy"}), 1, "it has UCI_Variant, Seed, Move Limit, Aim, Drift");
  check_refused(tune_call(2, {"--param", "UCI_Variant"}), 1, "not a number");
  check_refused(tune_call(2, {"--param", "Drift"}), 1, "give min= and max=");
  check_refused(tune_call(2, {"--param", "Aim,max=101"}), 1, "from 0 to 100");
  check_refused(tune_call(2, {"--param", "Aim,min=30"}), 1, "its start, 20, is not from 30 to 100");
  check_refused({program(), "tune", "--engine", "depth=1", "--param", "Move Limit"}, 1,
                "changes the game or its rules");
}

}  // namespace
}  // namespace cornerstone::test
