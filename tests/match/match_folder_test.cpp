// Resuming, sharding and merging. The reference is always one uninterrupted run.
#include <csignal>

#include "core/notation.h"
#include "match/matches.h"
#include "support/catch.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

namespace fs = std::filesystem;

// Both engines use random numbers, and one a hash table.
Arguments call(const std::string& out, int games, Arguments more = {}) {
  more.insert(more.end(), {"--game", "reversi", "--out", out});
  return match_call("nodes=100,option.Hash=1", "level=easy,option.Hash=1", games, more);
}

// Everything but times.
std::string outcome_of(const Finished& match, const std::string& folder) {
  REQUIRE(match.exit_code == 0);
  std::string text = untimed(match);
  for (const records::Record& game : games_in(folder)) {
    text.append(game.tags.get("Round")).append(" ").append(moves_text(game.game.moves())).append("\n");
  }
  return text;
}

std::string outcome_of_run(const std::string& out, int games, const Arguments& more = {}) {
  return outcome_of(run(call(out, games, more)), out);
}

TEST_CASE("concurrency changes no game, and the seed does") {
  const ScratchFolder folder;
  const std::string single = outcome_of_run(folder.path("single"), 12);
  CHECK(outcome_of_run(folder.path("concurrent"), 12, {"--concurrency", "3"}) == single);
  CHECK(outcome_of_run(folder.path("reseeded"), 12, {"--seed", "2"}) != single);
}

TEST_CASE("a journal cut at any byte resumes to the same games") {
  const ScratchFolder out;
  const std::string whole = outcome_of_run(out.path(), 3);
  const std::string journal = out.read("games.pgn");
  const std::size_t second = journal.find("[Event", 1), moves = journal.find("\n\n", second);
  for (const std::size_t size : {std::size_t{0}, std::size_t{3}, second - 2, second - 1, second, second + 1,
                                 moves + 1, moves + 2, moves + 40, journal.size() - 1}) {
    INFO(size);
    out.write("games.pgn", journal.substr(0, size));
    CHECK(outcome_of_run(out.path(), 3) == whole);
    CHECK((size < second || out.read("games.pgn").starts_with(journal.substr(0, second))));
  }
}

TEST_CASE("a match that is killed resumes to the same games") {
  const ScratchFolder folder;
  {
    Process match(call(folder.path("killed"), 30, {"--concurrency", "2"}));
    wait_for_a_game(folder.path("killed"));
    kill(match.id(), SIGKILL);
    match.wait();
  }
  CHECK(outcome_of_run(folder.path("killed"), 30) == outcome_of_run(folder.path("single"), 30));
}

TEST_CASE("a finished match is reported again without playing, and can be extended") {
  const ScratchFolder folder;
  const std::string report = run(call(folder.path("out"), 4)).out, journal = folder.read("out/games.pgn");
  CHECK(run(call(folder.path("out"), 4)).out == report);
  CHECK(figures(run(call(folder.path("out"), 2)), "games") == "2");
  CHECK(folder.read("out/games.pgn") == journal);
  CHECK(outcome_of_run(folder.path("out"), 8) == outcome_of_run(folder.path("single"), 8));
}

TEST_CASE("a folder that holds something else is refused, and left as it is") {
  const ScratchFolder out;
  run(call(out.path(), 2));
  const std::string journal = out.read("games.pgn"), setup = out.read("match.txt");
  const auto check_refused = [&](const std::string& games, const std::string& stored, const Arguments& more,
                                 std::string_view cause) {
    out.write("games.pgn", games);
    out.write("match.txt", stored);
    const Finished match = run(call(out.path(), 4, more));
    CHECK(match.exit_code == 1);
    CHECK_CONTAINS(match.err, cause);
    CHECK(out.read("games.pgn") == games);
    CHECK(out.read("match.txt") == stored);
  };
  check_refused(journal, setup, {"--seed", "2"}, "different match (it has seed '1', not '2')");
  check_refused(journal, setup, {"--rules", "tie second"}, "different match (it has rules");
  check_refused(journal, setup, {"--openings", out.write("openings.txt", "f5d6\n")}, "(it has openings");
  check_refused(journal, setup, {"--resign", "score=500"}, "it has resign 'off', not 'movecount=1,score=500");
  check_refused(journal, setup, {"--engine", "level=hard"}, "it has 2 engines, not 3");
  check_refused(journal, replaced(setup, "shard 1/1", "shard 1/2"), {}, "it is shard 1/2, not 1/1");
  check_refused(journal, replaced(setup, "level=easy", "level=hard"), {}, "(it has second-engine");
  check_refused(journal, replaced(setup, "match 3", "match 4"), {}, "use a newer one");
  check_refused(replaced(journal, "MatchFormat \"3", "MatchFormat \"4"), setup, {}, "use a newer one");
  check_refused(replaced(journal, "MatchId \"", "MatchId \"x"), setup, {}, "line 1 that cannot be counted");
  check_refused(replaced(journal, "\n1. ", "\n1. a1 "), setup, {}, "line 1 that cannot be counted");
  check_refused(journal + "1. f5 d6\n", setup, {}, "that no match wrote");
  check_refused("", "my notes\n", {}, "cannot be used");

  fs::remove(out.path("match.txt"));
  out.write("games.pgn", "1. f5 d6\n");
  CHECK_CONTAINS(run(call(out.path(), 2)).err, "is not a match's folder");
  CHECK(out.read("games.pgn") == "1. f5 d6\n");
}

TEST_CASE("two runs cannot share a folder") {
  const ScratchFolder out;
  const Arguments stalls_in_game_2 = match_call(
      fake(",arg=hang,arg=8"), fake(), 2, {"--rules", "limit 10", "--timeout", "600", "--out", out.path()});
  const Process first(stalls_in_game_2);
  wait_for_a_game(out.path());
  const Finished second = run(stalls_in_game_2);
  CHECK(second.exit_code == 1);
  CHECK_CONTAINS(second.err, "in use by another run");
}

TEST_CASE("merged shards are one run, also where a sequential test stops early") {
  const Arguments test = GENERATE(Arguments{}, Arguments{"--sprt", "0,300"});
  const ScratchFolder folder;
  Arguments merge = {"merge", "--out", folder.path("merged")};
  for (const std::string index : {"3", "1", "2"}) {
    Arguments more = test;
    more.insert(more.end(), {"--shard", index + "/3", "--concurrency", "2"});
    const Finished shard = run(call(folder.path(index), 41, more));
    CHECK(figures(shard, "games").ends_with("(shard " + index + "/3)"));
    CHECK(contains(shard.out, "sprt left to merge") == !test.empty());
    merge.push_back(folder.path(index));
  }
  // Games can end in any order, so put one shard's last game first.
  const std::string games = folder.read("2/games.pgn");
  folder.write("2/games.pgn", games.substr(games.rfind("[Event")) + games.substr(0, games.rfind("[Event")));
  merge.push_back(folder.path("1"));  // given twice, and counted once
  const Finished merged = run_cornerstone(merge);
  CHECK(outcome_of(merged, folder.path("merged")) == outcome_of_run(folder.path("single"), 41, test));
  CHECK(contains(merged.out, "H1 accepted") == !test.empty());
  CHECK((figures(merged, "games") == "41") == test.empty());
  CHECK(run(call(folder.path("merged"), 41, test)).out == merged.out);
}

TEST_CASE("merge keeps the games beyond a smaller --games, each once") {
  const ScratchFolder folder;
  for (const int games : {12, 4}) {
    for (const std::string index : {"1", "2"})
      run(call(folder.path(index), games, {"--shard", index + "/2"}));
  }
  const Arguments merge = {"merge",          folder.path("1"), folder.path("2"),
                           folder.path("2"), "--out",          folder.path("out")};
  for (int times = 0; times < 2; ++times) {
    CHECK(figures(run_cornerstone(merge), "games") == "4");
    CHECK(games_in(folder.path("out")).size() == 12);
  }
  CHECK_CONTAINS(run(call(folder.path("out"), 12)).err, "resuming after 12 games");
}

TEST_CASE("merge reports an unfinished match on request") {
  const ScratchFolder folder;
  run(call(folder.path("first"), 8, {"--shard", "1/2"}));
  CHECK(figures(run_cornerstone({"merge", folder.path("first"), "--unfinished"}), "games") ==
        "2 (unfinished)");
}

TEST_CASE("another sequential test reuses a folder's games") {
  const ScratchFolder out;
  run(call(out.path(), 4, {"--sprt", "0,5"}));
  CHECK_CONTAINS(run(call(out.path(), 6, {"--sprt", "0,5,model=normalized"})).err, "resuming after 4 games");
  CHECK_CONTAINS(figures(run_cornerstone({"merge", out.path()}), "sprt"), "(H0: 0 nElo, H1: 5 nElo)");
}

TEST_CASE("a report or a log is never written over a file that matters, and no game is played") {
  const ScratchFolder folder;
  const std::string openings = folder.write("openings.txt", "f5d6\n");
  const std::string games = folder.write("old.pgn", "[Event \"?\"]\n\n1. f5 d6 *\n");
  for (const auto& [flag, path, cause] : std::vector<std::array<std::string, 3>>{
           {"--json", openings, "also uses it"},
           {"--log", openings, "also uses it"},
           {"--json", folder.path("out/../out/games.pgn"), "also uses it"},
           {"--json", games, "not a match's report"},
           {"--json", folder.write("notes.txt", "{\n}\n"), "not a match's report"},
           {"--json", folder.path("nowhere/report.json"), "cannot write"},
           {"--json", folder.path(), "cannot write"}}) {
    INFO(flag << ' ' << path);
    const Finished match = run(call(folder.path("out"), 2, {"--openings", openings, flag, path}));
    CHECK(match.exit_code == 1);
    CHECK_CONTAINS(match.err, cause);
    CHECK(!fs::exists(folder.path("out/games.pgn")));
  }
  CHECK(folder.read("openings.txt") == "f5d6\n");
  CHECK(folder.read("old.pgn").starts_with("[Event"));
}

TEST_CASE("merge refuses missing games and mixed matches, and writes nothing") {
  const ScratchFolder folder;
  run(call(folder.path("first"), 4, {"--shard", "1/2"}));
  run(call(folder.path("reseeded"), 4, {"--shard", "2/2", "--seed", "2"}));
  run(call(folder.path("longer"), 6, {"--shard", "2/2"}));
  for (const auto& [other, cause] :
       std::vector<std::pair<std::string, std::string>>{{"first", "game 3 of 4 is missing: finish shard 2/2"},
                                                        {"reseeded", "it has seed '2', not '1'"},
                                                        {"longer", "another --games"},
                                                        {"absent", "is not a match's folder"}}) {
    const Finished merged =
        run_cornerstone({"merge", folder.path("first"), folder.path(other), "--out", folder.path("out")});
    CHECK(merged.exit_code == 1);
    CHECK_CONTAINS(merged.err, cause);
    CHECK(!fs::exists(folder.path("out")));
  }
}

}  // namespace
}  // namespace cornerstone::test
