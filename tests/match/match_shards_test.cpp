// Shards that share a folder. The reference is always one uninterrupted run.
#include <csignal>
#include <list>
#include <utility>

#include "match/matches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

namespace fs = std::filesystem;

// Its games last a few moves, and the first engine wins most of them.
Arguments quick_match(int games, const Arguments& more) {
  Arguments call =
      match_call(fake(",arg=tunable,option.Aim=70,option.Drift=0"),
                 fake(",arg=tunable,option.Aim=45,option.Drift=0"), games, {"--resign", "score=1000"});
  call.insert(call.end(), more.begin(), more.end());
  return call;
}

// The first engine never makes its eighth move, and so holds game 2 for as long as the run lives.
Arguments stalling_match(const std::string& program, const std::string& out, const std::string& shard) {
  return match_call("name=E,arg=hang,arg=8,cmd=" + program, fake(), 6,
                    {"--rules", "limit 10", "--timeout", "600", "--out", out, "--shard", shard});
}

std::string write_program(const ScratchFolder& folder, const std::string& name,
                          const std::string& arguments) {
  std::string path = folder.write(name, "#!/bin/sh\nexec '" + fake_engine() + "' " + arguments + '\n');
  fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
  return path;
}

void wait_for_games(const ScratchFolder& folder, const std::string& file, std::size_t games) {
  const auto is_start = [](const std::string& line) { return line.starts_with("[Event "); };
  while (std::cmp_less(std::ranges::count_if(lines_of(folder.read(file)), is_start), games))
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

TEST_CASE("shards stop at the joint verdict, within a tenth more games, even if one is started twice") {
  const Finished single = run(quick_match(1200, {"--sprt", "0,20"}));
  const std::int64_t needed = parse_integer(figures(single, "games")).value_or(0);
  REQUIRE(needed >= 90);
  REQUIRE(needed < 600);
  const ScratchFolder out;
  std::list<Process> shards;
  for (const char* const shard : {"1/3", "2/3", "3/3", "2/3"})
    shards.emplace_back(
        quick_match(1200, {"--sprt", "0,20", "--shard", shard, "--together", "--out", out.path()}));
  for (Process& shard : shards) CHECK(untimed(shard.wait()) == untimed(single));
  CHECK(untimed(run_cornerstone({"merge", out.path()})) == untimed(single));
  const std::vector<records::Record> games = games_in(out.path());
  CHECK(10 * std::ssize(games) <= 11 * needed);
  CHECK(std::ranges::adjacent_find(games, {}, [](const auto& game) { return game.tags.get("Round"); }) ==
        games.end());
}

TEST_CASE("a shard plays only its own games until another comes to its folder") {
  const ScratchFolder out;
  CHECK(figures(run(quick_match(30, {"--shard", "2/3", "--out", out.path()})), "games") == "10 (shard 2/3)");
  const std::string single = untimed(run(quick_match(30, {})));
  CHECK(untimed(run(quick_match(30, {"--shard", "3/3", "--out", out.path()}))) == single);
  CHECK(untimed(run(quick_match(30, {"--out", out.path()}))) == single);
  CHECK(games_in(out.path()).size() == 30);
}

TEST_CASE("a running shard that is joined by another goes on with the whole match") {
  const ScratchFolder out;
  const auto shard = [&](const std::string& part) {
    return quick_match(100'000, {"--sprt", "0,10", "--shard", part, "--out", out.path()});
  };
  Process first(shard("1/2"));
  wait_for_a_game(out.path());
  const std::string second = untimed(run(shard("2/2")));
  CHECK_CONTAINS(second, "sprt H1 accepted");
  CHECK(untimed(first.wait()) == second);
  CHECK(untimed(run(quick_match(100'000, {"--sprt", "0,10"}))) == second);
}

TEST_CASE("a shard waits for a game that another has claimed, and plays it if that one is killed") {
  const ScratchFolder folder;
  const std::string out = folder.path("out");
  Arguments stalls = stalling_match(fake_engine(), out, "1/2");
  stalls.insert(stalls.end(), {"--log", folder.write("log", "")});
  Process stalled(stalls);
  while (!contains(folder.read("log"), " game 2 ")) std::this_thread::sleep_for(std::chrono::milliseconds(5));

  const std::string sound = write_program(folder, "sound", "");
  Process other(stalling_match(sound, out, "2/2"));
  wait_for_games(folder, "out/games.pgn", 5);
  CHECK(figures(run_cornerstone({"merge", out, "--unfinished"}), "games") == "1 (unfinished)");
  CHECK_CONTAINS(run_cornerstone({"merge", out}).err, "game 2 of 6 is missing: run the same command again");

  Arguments changed = stalling_match(sound, out, "2/2");
  changed.insert(changed.end(), {"--sprt", "0,5"});
  CHECK_CONTAINS(run(changed).err, "is being played with another --games or --sprt");
  changed.resize(changed.size() - 4);
  CHECK_CONTAINS(run(changed).err, "in use by another run");

  kill(stalled.id(), SIGKILL);
  const Finished finished = other.wait();
  CHECK(figures(finished, "games") == "6");
  CHECK(figures(finished, "forfeits") == "0 0");
  CHECK(games_in(out).size() == 6);
}

TEST_CASE("a shard that cannot write says so, and the next goes on from its last whole game") {
  const ScratchFolder out;
  const Arguments shard = quick_match(40, {"--shard", "1/2", "--together", "--out", out.path()});
  Arguments limited = {"sh", "-c", "trap '' XFSZ; ulimit -f 10; exec \"$@\"", "sh"};
  limited.insert(limited.end(), shard.begin(), shard.end());
  const Finished failed = run(limited);
  CHECK(failed.exit_code == 1);
  CHECK_CONTAINS(failed.err, "games.pgn': File too large");
  const std::string torn = out.read("games.pgn");
  CHECK(untimed(run(shard)) == untimed(run(quick_match(40, {}))));
  CHECK(out.read("games.pgn").starts_with(torn.substr(0, torn.rfind("[Event"))));
  CHECK(games_in(out.path()).size() == 40);
}

TEST_CASE("an engine may have another path in each shard, if its bytes or its name are the same") {
  const ScratchFolder folder;
  const std::string here = write_program(folder, "here", ""), copy = write_program(folder, "copy", ""),
                    rebuilt = write_program(folder, "rebuilt", "score 1");
  const auto shard = [&](const std::string& engine, const std::string& part, const std::string& out) {
    return run_match(engine, fake(), 4, {"--rules", "limit 10", "--shard", part, "--out", folder.path(out)});
  };
  shard("cmd=" + here, "1/2", "joint");
  CHECK_CONTAINS(shard("cmd=" + rebuilt, "2/2", "joint").err, "holds a different match (it has first-engine");
  CHECK(figures(shard("cmd=" + copy, "2/2", "joint"), "games") == "4");

  shard("name=E,cmd=" + here, "1/2", "first");
  shard("name=E,cmd=" + rebuilt, "2/2", "second");
  shard("name=E,depth=1,cmd=" + here, "2/2", "deeper");
  CHECK(run_cornerstone({"merge", folder.path("first"), folder.path("deeper")}).exit_code == 1);
  run_cornerstone({"merge", folder.path("first"), folder.path("second"), "--out", folder.path("whole")});
  CHECK(figures(run_cornerstone({"merge", folder.path("whole")}), "games") == "4");
}

}  // namespace
}  // namespace cornerstone::test
