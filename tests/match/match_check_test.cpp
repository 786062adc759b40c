// The faults that `check` and `match` find in other engines, and what they call them.
#include "match/matches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

Finished run_check(const std::string& engine, const std::string& game, const std::string& positions = "2") {
  return run_cornerstone(
      {"check", "--engine", engine, "--game", game, "--positions", positions, "--timeout", "2"});
}

// A busy machine can make any engine late.
std::string failures_of(const Finished& check) {
  std::vector<std::string> names;
  for (const std::string& line : lines_of(check.out)) {
    if (line.starts_with("pass ")) continue;
    CHECK(line.starts_with("fail "));
    CHECK_CONTAINS(line, "; commands: ");
    const std::string name = line.substr(5, line.find(':') - 5);
    if (name != "movetime") names.push_back(name);
  }
  return join(names);
}

TEST_CASE("check passes a sound engine over each protocol") {
  const std::string protocol = GENERATE("uci", "gtp", "nboard");
  const Finished check = run_check(fake(",timemargin=60000,protocol=" + protocol), "reversi", "6");
  CHECK(failures_of(check).empty());
  CHECK(check.exit_code == 0);
  for (const std::string name : {"handshake", "clock", "rules-passes", "rules-long-flips", "one-bestmove"})
    CHECK_CONTAINS(check.out, "pass " + name + '\n');
}

TEST_CASE("check passes this program") {
  const auto [fields, game] = GENERATE(table<std::string, std::string>(
      {{"option.Hash=1", "ugolki"}, {"option.Hash=1", "reversi"}, {"protocol=nboard", "reversi"}}));
  const Finished check = run_cornerstone({"check", "--engine", fields + ",timemargin=60000", "--game", game,
                                          "--positions", "2", "--timeout", "60"});
  INFO(check.out);
  CHECK(check.exit_code == 0);
}

TEST_CASE("check finds each planted fault by its name, and no other") {
  const auto [habit, name] =
      GENERATE(table<std::string, std::string>({{"exit,arg=0", "handshake"},
                                                {"nameless", "handshake"},
                                                {"bad-option", "options"},
                                                {"strict", "unknown-command"},
                                                {"deaf", "stop"},
                                                {"impatient", "stop"},
                                                {"busy", "isready"},
                                                {"eager", "idle-stop"},
                                                {"deep", "depth"},
                                                {"greedy", "nodes"},
                                                {"white-clock", "clock"},
                                                {"no-fen", "set-up"},
                                                {"bad-info", "info"},
                                                {"bad-pv", "pv"},
                                                {"twice", "one-bestmove"},
                                                {"echo", "one-bestmove"},
                                                {"far-echo", "one-bestmove"},
                                                {"immortal", "quit"},
                                                {"no-ids,protocol=gtp", "ids"},
                                                {"twice,protocol=gtp", "one-bestmove"},
                                                {"twice,protocol=nboard", "one-bestmove"},
                                                {"bad-pv,protocol=nboard", "hint"},
                                                {"plays-on,protocol=nboard", "keeps-position"}}));
  const Finished check = run_check(fake(",arg=" + habit), "reversi", "1");
  INFO(habit << '\n' << check.out);
  CHECK(failures_of(check) == name);
  CHECK(check.exit_code == 1);
}

TEST_CASE("check finds an engine that overruns its movetime") {
  CHECK_CONTAINS(run_check(fake(",arg=late"), "reversi", "1").out, "fail movetime: it took ");
}

TEST_CASE("check shrinks a disagreement on the rules to one position") {
  const auto [habit, game, name, sign] = GENERATE(table<std::string, std::string, std::string, std::string>(
      {{"no-pass", "reversi", "rules-passes", " after pass it "},
       {"short-flips", "reversi", "rules-long-flips", " after "},
       {"short-chains", "ugolki", "rules-chains", "does not have the legal move"},
       {"no-deadline", "ugolki", "rules-deadlines", " it played "}}));
  const Finished check = run_check(fake(",arg=" + habit), game, "6");
  INFO(habit << '\n' << check.out);
  CHECK_CONTAINS(check.out, "pass rules-moves\n");
  const std::string failure = figures(check, "fail " + name + ':');
  CHECK_CONTAINS(failure, sign);
  CHECK_CONTAINS(failure, " | position fen ");
}

TEST_CASE("check finds a GTP engine that accepts an illegal move") {
  CHECK_CONTAINS(run_check(fake(",arg=lenient,protocol=gtp"), "reversi").out,
                 "it accepted the illegal move a1");
}

TEST_CASE("a match warns of each violation by its name, also from its folder, and plays on") {
  const auto [habit, name] =
      GENERATE(table<std::string, std::string>({{"bad-pv", "illegal-pv"},
                                                {"bad-info", "malformed-info"},
                                                {"late,movetime=5", "movetime-overrun"},
                                                {"twice", "extra-bestmove"},
                                                {"echo", "extra-bestmove"},
                                                {"far-echo", "extra-bestmove"},
                                                {"twice,protocol=gtp", "extra-bestmove"},
                                                {"twice,protocol=nboard,depth=1", "extra-bestmove"}}));
  const ScratchFolder out;
  const Finished match = run_match(
      fake(",name=E,arg=" + habit), fake(), 1,
      {"--game", "reversi", "--draw", "movenumber=7,movecount=1,score=200", "--strict", "--out", out.path()});
  INFO(habit);
  CHECK(match.exit_code == 1);
  CHECK(figures(match, "warning") == "'E' " + name + " in 1 of 1 games");
  CHECK(figures(match, "forfeits") == "0 0");
  CHECK(match.err.find("'E' " + name + ": in game 1 it ") != std::string::npos);
  CHECK(run_cornerstone({"merge", out.path()}).out == match.out);
}

TEST_CASE("a forfeit gives the position, and commands that bring the fault about again") {
  const Finished match = run_match(fake(",arg=no-pass"), fake(), 12, {"--game", "reversi"});
  REQUIRE(contains(match.err, " forfeits (illegal-move): "));
  const std::vector<std::string> lines = lines_of(match.err.substr(match.err.find(" forfeits (")));
  REQUIRE(lines.size() >= 3);
  CHECK(lines[1].starts_with("  position: "));
  REQUIRE(lines[2].starts_with("  commands: "));
  const std::string commands = join(split(std::string_view(lines[2]).substr(12), '|'), "\n") + '\n';
  CHECK(run({fake_engine(), "no-pass"}, commands).out.ends_with("bestmove pass\r\n"));
}

TEST_CASE("the log has each line's game, and the engines' stderr") {
  const ScratchFolder folder;
  run_match(fake(",arg=chatty"), fake(), 2, {"--rules", "limit 6", "--log", folder.path("log")});
  CHECK_CONTAINS(folder.read("log"), " game 0 worker 1 engine 1 > uci\n");
  CHECK_CONTAINS(folder.read("log"), " game 2 worker 1 engine 1 ! thinking\n");
}

TEST_CASE("under the default rules an engine is sent only UCI, and still learns the move limit") {
  const std::string game = GENERATE("ugolki", "reversi");
  const ScratchFolder folder;
  const Finished match =
      run_match(fake(",arg=strict"), "level=1", 1, {"--game", game, "--strict", "--log", folder.path("log")});
  CHECK(match.exit_code == 0);
  CHECK(!contains(folder.read("log"), "> rules"));
  CHECK(contains(folder.read("log"), "engine 2 > setoption name Move Limit value 80") == (game == "ugolki"));
}

}  // namespace
}  // namespace cornerstone::test
