// What users have stored must open in every later release. The files in version-1/ are in the first release's
// formats, and are never rewritten: a new format gets a new folder. version-2/ has match format 2, and the
// first JSON reports and deep labels, choices and GGF of version 2, and the first books.
#include <filesystem>

#include "match/matches.h"
#include "play/player.h"

namespace cornerstone::test {
namespace {

namespace fs = std::filesystem;

// Returns the path of the copy.
std::string copy_stored(const std::string& name, const ScratchFolder& folder,
                        const std::string& version = "version-1") {
  fs::copy(source_dir() / "tests/stored" / version / name, folder.path(name), fs::copy_options::recursive);
  return folder.path(name);
}

TEST_CASE("a saved game of version 1 loads with its rules") {
  const ScratchFolder folder;
  const std::string file = copy_stored("saved.pgn", folder);
  CHECK(run_cornerstone({}, "load " + file + "\nrules\nhistory\n").out ==
        "loaded " + file +
            "\nrules start diagonal first black tie second\nhistory d3 c3 b3 b2 f5 a3 a1 c1 pass e3\n");
}

TEST_CASE("stored GGF keeps its tags, rules and comments") {
  const ScratchFolder folder;
  const records::Record record =
      records::read_record(copy_stored("game.ggf", folder, GENERATE("version-1", "version-2")));
  CHECK(moves_text(record.game.moves()) == "f5 d6 c3 d3");
  CHECK(record.game.rules().settings_text() == "start diagonal first black tie second");
  CHECK(record.tags.get("Event") == "Spring Cup");
  CHECK(record.preface == "Round one");
  CHECK(record.comment(2) == "a [sharp] line");
}

TEST_CASE("stored books give their values, and grow on") {
  for (const auto& [name, commands, reply] :
       {std::tuple("reversi.book", "game reversi\nmove f5", "book d6 225 f6 -58 f4 -539"),
        {"ugolki.book", "rules 3x4 deadline 30", "book c3d3 -36 c4d4 -57 b4d4 -60 b3b5 -77"}}) {
    const ScratchFolder folder;
    const std::string file = copy_stored(name, folder, "version-2");
    CHECK(lines_of(
              run_cornerstone({"--batch", "--option", "BookFile=" + file}, commands + std::string("\nbook"))
                  .out)
              .back() == reply);
    CHECK_CONTAINS(run_cornerstone({"book", "build", file, "--positions", "20", "--nodes", "1000"}).out,
                   "positions 20\n");
  }
}

TEST_CASE("play resumes a game and its choices of version 1") {
  const Player player;
  copy_stored("cornerstone", player.folder);
  const std::string out = player.plays("", "guide\na3a4\n");
  CHECK_CONTAINS(out, "Resumed your saved game.");
  CHECK_CONTAINS(out, "guide is off");
  CHECK(player.saved_moves("ugolki-hard").starts_with("b3b4 g7g5 c3c4 e7e5 a3a4 "));
}

TEST_CASE("play resumes with choices of version 2, and a clock") {
  const Player player;
  copy_stored("cornerstone", player.folder, "version-2");
  const std::string out = player.plays("", "limit\n");
  CHECK_CONTAINS(out, "limit is 70");
  CHECK_CONTAINS(out, "5:03");
}

TEST_CASE("play remembers Reversi's rules from choices of version 3") {
  const Player player;
  copy_stored("cornerstone", player.folder, "version-3");
  player.plays("");
  CHECK(player.saved("reversi-medium").rules().settings_text() == "start parallel first black tie second");
}

TEST_CASE("play goes on from choices of version 4, with its kept games, reviews and kind of start") {
  const Player player;
  copy_stored("cornerstone", player.folder, "version-4");
  const std::string reviews = player.folder.read("cornerstone/reversi-reviews.txt");
  const std::string out = player.plays("", "stats\n\nnew\n");
  CHECK_CONTAINS(out, "Reversi, opponent rated 420");
  CHECK_CONTAINS(out, "Your rating is 420 after 3 games");
  CHECK_CONTAINS(out, "Mistakes left to solve: 1.");
  CHECK_CONTAINS(out, "from a random opening");
  CHECK(player.folder.read("cornerstone/reversi-reviews.txt") == reviews);
  CHECK(player.saved_moves("reversi-elo-auto.previous") == "e6 d6 c4 f4 d7 c7 g4 g3");
}

TEST_CASE("a match of version 1 goes on, and its seed still means the same openings") {
  constexpr std::size_t kOpeningPlies = 8;
  for (const auto& [game, rules, result] :
       {std::tuple("reversi", "", "0 2 0"), {"ugolki", "limit 8", "0 0 2"}}) {
    const ScratchFolder folder;
    const std::string stored = copy_stored(std::string(game) + "-match", folder);
    const auto match_in = [game = game, rules = rules](const std::string& out, int games) {
      return run_match("level=1", "level=2", games, {"--game", game, "--rules", rules, "--out", out});
    };
    CHECK(figures(run_cornerstone({"merge", stored}), "result") == result);
    CHECK_CONTAINS(match_in(stored, 4).err, "resuming after 2 games");
    REQUIRE(games_in(stored).size() == 4);
    match_in(folder.path("fresh"), 1);
    CHECK(games_in(folder.path("fresh")).at(0).game.position_before(kOpeningPlies) ==
          games_in(stored).at(0).game.position_before(kOpeningPlies));
  }
}

TEST_CASE("a lost flag of any match format is counted, and is merged as a time forfeit") {
  const ScratchFolder folder;
  const std::string stored = copy_stored("flag-match", folder, GENERATE("version-1", "version-3"));
  CHECK(figures(run_cornerstone({"merge", stored, "--out", folder.path("new")}), "endings") == "time 2");
  CHECK(figures(run_cornerstone({"merge", folder.path("new")}), "forfeits") == "0 2");
  CHECK(games_in(folder.path("new")).at(0).tags.get("Termination") == "time forfeit");
}

TEST_CASE("a shard of version 3 keeps its warnings, and its program's checksum") {
  const ScratchFolder folder;
  const std::string stored = copy_stored("warned-shard", folder, "version-3");
  CHECK_CONTAINS(run_cornerstone({"merge", stored, "--out", folder.path("new")}).out,
                 "illegal-pv in 2 of 2 games");
  CHECK_CONTAINS(folder.read("new/match.txt"), "program-2 f98110765b7f12f1\n");
}

// Keys may be added, but none may go or change its value.
void check_has_stored_json(const std::string& json, const std::string& name, const ScratchFolder& folder) {
  copy_stored(name, folder, "version-2");
  std::size_t at = 0;
  for (std::string line : lines_of(folder.read(name))) {
    if (line.ends_with(',')) line.pop_back();
    at = json.find(line, at);
    INFO(line);
    REQUIRE(at != std::string::npos);
  }
}

TEST_CASE("a tournament of version 2 gives its JSON report, and goes on") {
  const ScratchFolder folder;
  const std::string stored = copy_stored("tournament", folder, "version-2");
  check_has_stored_json(run_cornerstone({"merge", stored, "--json", "-"}).out, "tournament.json", folder);
  const Finished resumed = run_match("level=1", "level=2", 4,
                                     {"--engine", "skill=1,tc=40/600", "--gauntlet", "--game", "reversi",
                                      "--resign", "movecount=2,score=1000", "--out", stored});
  CHECK_CONTAINS(resumed.err, "resuming after 4 games");
  CHECK(figures(resumed, "games") == "8");
}

TEST_CASE("the games of a tuning run of version 2 still lead to the same values") {
  const ScratchFolder folder;
  const std::string stored = copy_stored("tuning", folder, "version-2");
  const Finished tuned =
      run_cornerstone({"tune", "--game", "reversi", "--engine", "depth=2", "--param", "Skill,3,1,5,1,0.5",
                       "--resign", "score=800", "--games", "6", "--out", stored, "--json", "-"});
  CHECK_CONTAINS(tuned.err, "resuming after 6 games");
  check_has_stored_json(tuned.out, "tuning.json", folder);
  CHECK(run_cornerstone({"merge", stored, "--json", "-"}).out == tuned.out);
}

TEST_CASE("a net is fitted to the first deep labels") {
  const ScratchFolder folder;
  const Finished finished = run_cornerstone({"fit", copy_stored("labels", folder, "version-2"), "--out",
                                             folder.path("new.weights"), "--calibrate", "0"});
  CHECK(finished.exit_code == 0);
  CHECK_CONTAINS(finished.out, "positions 92 ");
}

TEST_CASE("a net is fitted to the samples that train stored, and to labels of version 2") {
  const ScratchFolder folder;
  const auto fit = [&](const std::string& labels) {
    return run_cornerstone({"fit", labels, "--out", labels + ".weights", "--passes", "1"}).out;
  };
  CHECK_CONTAINS(fit(copy_stored("training", folder)), "positions 363 ");
  CHECK_CONTAINS(fit(copy_stored("named-labels", folder, "version-2")), "positions 110 ");
}

TEST_CASE("a training state of version 2 knows its run") {
  const ScratchFolder folder;
  const std::string out = copy_stored("training", folder, "version-2");
  const auto train_with_seed = [&](const char* seed) {
    return run_cornerstone({"train", "--out", out, "--effort", "1", "--rounds", "1", "--seed", seed});
  };
  CHECK_CONTAINS(train_with_seed("2").err, "another game, seed or effort");
  CHECK(train_with_seed("1").exit_code == 0);
}

TEST_CASE("training goes on from samples of version 1") {
  const ScratchFolder folder;
  const std::string out = copy_stored("training", folder),
                    samples = folder.read("training/round-01/0001.samples");
  CHECK(run_cornerstone({"train", "--out", out, "--effort", "1", "--rounds", "1"}).exit_code == 0);
  CHECK((folder.read("training/round-01/0001.samples") == samples));
}

}  // namespace
}  // namespace cornerstone::test
