// Matches between engines that behave, and engines that do not.
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "core/notation.h"
#include "match/matches.h"
#include "support/catch.h"
#include "support/sanitizers.h"

namespace cornerstone::test {
namespace {

const Arguments kReversi = {"--game", "reversi"};

double cpu_seconds(const Finished& match, std::size_t engine) {
  return parse_decimal(split_words(figures(match, "cpu")).at(engine)).value();
}

TEST_CASE("elo= sets an engine's rating, within the range that it publishes") {
  const Finished match =
      run_match("elo=1600,option.Hash=1", "elo=400,option.Hash=1", 6, {"--game", "reversi"});
  CHECK(figures(match, "first") == "cornerstone elo=1600 Hash=1");
  CHECK(figures(match, "result") == "6 0 0");
  CHECK_CONTAINS(run_match("elo=399", fake(), 1).err, "for UCI_Elo, not '399'");
}

TEST_CASE("each opening is played from both sides, and every game is written with its scores and ending") {
  const std::string game = GENERATE("ugolki", "reversi");
  const ScratchFolder out;
  const Finished match =
      run_match("level=hard,name=\"A\" [1]", fake(), 4, {"--game", game, "--out", out.path()});
  CHECK(match.exit_code == 0);
  CHECK(match.out.ends_with("\nforfeits 0 0\nresult 4 0 0\n"));
  CHECK(match.err.empty());
  const std::vector<records::Record> games = games_in(out.path());
  REQUIRE(games.size() == 4);
  CHECK(games[0].game.position_before(8) == games[1].game.position_before(8));
  CHECK(games[0].game.position_before(8) != games[2].game.position_before(8));
  CHECK(games[0].tags.get("White") == games[1].tags.get("Black"));
  CHECK(games[0].tags.get(game == "ugolki" ? "White" : "Black") == "\"A\" [1]");
  CHECK(games[1].comment(7) == "book");
  CHECK(games[1].comment(8).starts_with("-1.25/3 "));
  for (const records::Record& record : games) {
    CHECK(record.tags.get("Termination") == "normal");
    CHECK(record.tags.get("TerminationDetails") == name_of(record.game.outcome().ending));
    CHECK(contains(record.game.rules().settings_text(), "limit 80") == (game == "ugolki"));
  }
}

TEST_CASE("the limits and the clocks reach the engine") {
  const ScratchFolder folder;
  const Finished match = run_match("level=2,depth=3,nodes=400,movetime=50000", fake(",tc=500+0.25"), 1,
                                   {"--rules", "12 limit 6", "--log", folder.path("log")});
  CHECK(figures(match, "endings") == "limit 1");
  CHECK_CONTAINS(folder.read("log"), "engine 1 > rules 12 40on first white limit 6 mirror on\n");
  CHECK_CONTAINS(folder.read("log"), "engine 1 > go level 2 depth 3 nodes 400 movetime 50000\n");
  CHECK_CONTAINS(folder.read("log"), "engine 2 > go wtime 500000 btime 500000 winc 250 binc 250\n");
}

TEST_CASE("--each, a skill and a period's moves reach the engine") {
  const ScratchFolder folder;
  run_match("skill=2", fake(), 1,
            {"--each", "tc=2/500", "--each", "depth=1", "--rules", "limit 7", "--log", folder.path("log")});
  CHECK_CONTAINS(folder.read("log"), "engine 1 > setoption name Skill value 2\n");
  CHECK_CONTAINS(folder.read("log"),
                 "engine 1 > go depth 1 wtime 500000 btime 500000 winc 0 binc 0 movestogo 2\n");
  CHECK_CONTAINS(folder.read("log"), " movestogo 1\n");

  run_match(fake(",protocol=gtp"), fake(",protocol=nboard,depth=1"), 1,
            {"--each", "tc=40/90", "--game", "reversi", "--log", folder.path("log")});
  CHECK_CONTAINS(folder.read("log"), "engine 1 > time_settings 0 90 40\n");
  CHECK_CONTAINS(folder.read("log"), "engine 1 > time_left black 90 40\n");
  CHECK_CONTAINS(folder.read("log"), "TI[1:30//0:00]");
}

TEST_CASE("less than a second is not told over NBoard as no clock") {
  const ScratchFolder folder;
  run_match(fake(",protocol=nboard,depth=1,tc=0.25,timemargin=600000"), fake(), 1,
            {"--game", "reversi", "--log", folder.path("log")});
  CHECK_CONTAINS(folder.read("log"), "TI[0:01//0:00]");
  CHECK_CONTAINS(folder.read("log"), "//0.750]W[");
}

TEST_CASE("an engine with Edax's ways is sent games that it can parse, and is warned of under a clock") {
  const std::string rules = GENERATE("start parallel", "first white");
  const Finished match = run_match(fake(",arg=edax,protocol=nboard,depth=1,tc=600"), fake(), 2,
                                   {"--game", "reversi", "--rules", rules});
  CHECK(figures(match, "endings") == "discs 2");
  CHECK_CONTAINS(match.err, "ignores the clock over NBoard");
}

TEST_CASE(
    "an engine with Edax's ways gets its whole movetime over GTP, and keeps a level that it was given") {
  const ScratchFolder folder;
  const std::string edax = fake(",protocol=gtp,arg=edax,arg=1,arg=" + folder.path("heard"));
  run_match(edax + ",movetime=2000", fake(), 1, kReversi);
  CHECK(folder.read("heard") == "level 60 ms 2000");
  run_match(edax + ",tc=600,arg=-l,arg=4", fake(), 1, kReversi);
  CHECK(folder.read("heard").starts_with("level own "));
  CHECK_CONTAINS(run_match(edax + ",tc=1+0.01", fake(), 1, kReversi).err, "plans at least 100 ms");
}

TEST_CASE("a GTP engine that cannot be told the time plays, and both that and its haste are warned of") {
  const std::string limit = GENERATE("tc=6000", "movetime=600000");
  const ScratchFolder out;
  const Finished match = run_match(fake(",name=E,arg=egaroucid,protocol=gtp," + limit), fake(), 2,
                                   {"--game", "reversi", "--out", out.path(), "--strict"});
  CHECK(figures(match, "endings") == "discs 2");
  CHECK_CONTAINS(match.err, "'E' does not take time_settings");
  CHECK(figures(match, "warning").starts_with("'E' used only 0% of the time that it was given"));
  CHECK(match.exit_code == 1);
  CHECK(run_cornerstone({"merge", out.path()}).out == match.out);
}

TEST_CASE("the time that an engine used is read back from the folder") {
  const ScratchFolder out;
  const Finished match =
      run_match(fake(",arg=slow,movetime=600000"), fake(), 1, {"--rules", "limit 6", "--out", out.path()});
  CHECK(!contains(figures(match, "warning"), "(0.0 of"));
  CHECK(figures(run_cornerstone({"merge", out.path()}), "warning") == figures(match, "warning"));
}

TEST_CASE("hopeless and level games are adjudicated, and recorded as such") {
  const ScratchFolder folder;
  const Arguments rules = {"--game",   "reversi",
                           "--resign", "movecount=3,score=600",
                           "--draw",   "movenumber=10,movecount=2,score=10"};
  const auto match_in = [&](const std::string& out, const std::string& first, const std::string& second) {
    Arguments more = rules;
    more.insert(more.end(), {"--out", folder.path(out)});
    return run_match(fake(first), fake(second), 2, more);
  };
  const Finished lost = match_in("lost", ",arg=score,arg=-600", "");
  CHECK(figures(lost, "endings") == "adjudicated 2");
  CHECK(lost.out.ends_with("forfeits 0 0\nresult 0 2 0\n"));
  CHECK(run_cornerstone({"merge", folder.path("lost")}).out == lost.out);
  const records::Record game = games_in(folder.path("lost")).at(0);
  CHECK(game.game.moves().size() == 8 + 5);
  CHECK(game.tags.get("Termination") == "adjudication");
  CHECK(game.tags.get("TerminationDetails") == "adjudicated");
  CHECK(game.tags.get("Adjudication").starts_with("black was lost"));

  CHECK(figures(match_in("level", ",arg=score,arg=10", ",arg=score,arg=0"), "result") == "0 0 2");
  CHECK(games_in(folder.path("level")).at(0).game.moves().size() == 20);

  const Finished scoreless = match_in("gtp", ",arg=score,arg=-600", ",protocol=gtp");
  CHECK(figures(scoreless, "endings") == "discs 2");
  CHECK_CONTAINS(scoreless.err, "its games are not adjudicated");
}

TEST_CASE("an NBoard engine's scores are adjudicated on") {
  CHECK(run_match(fake(",protocol=nboard,depth=1"), fake(",arg=score,arg=0"), 2,
                  {"--game", "reversi", "--resign", "score=125"})
            .out.ends_with("result 0 2 0\n"));
}

TEST_CASE("--opening-plies 0 plays from the start, with no file") {
  const ScratchFolder out;
  CHECK(run_match(fake(), fake(), 4, {"--game", "reversi", "--opening-plies", "0", "--out", out.path()})
            .err.empty());
  REQUIRE(games_in(out.path()).size() == 4);
  for (const records::Record& game : games_in(out.path())) CHECK(game.comment(0).starts_with("-1.25/3 "));
}

TEST_CASE("games carry the event, the site and the annotations asked for") {
  const ScratchFolder out;
  const Arguments more = {"--rules",     "limit 6", "--out", out.path(),   "--event",
                          "Cup \"1\"\n", "--site",  "here",  "--annotate", "nodes,nps,pv,timeleft"};
  run_match(fake(",tc=600"), fake(), 1, more);
  const records::Record game = games_in(out.path()).at(0);
  CHECK(game.tags.get("Event") == "Cornerstone match: Cup \"1\"\\x0a");
  CHECK(game.tags.get("Site") == "here");
  CHECK_CONTAINS(game.comment(8), "s nodes=77 pv=" + move_text(game.game.moves()[8]) + " timeleft=");
  out.write("games.pgn", out.read("games.pgn").substr(0, 60));
  CHECK(run_match(fake(",tc=600"), fake(), 1, more).exit_code == 0);
}

TEST_CASE("GTP and NBoard engines play whole games, passes included") {
  const ScratchFolder folder;
  const std::string clock = GENERATE("", ",tc=600+1");
  const Finished match = run_match(fake(",protocol=gtp" + clock), fake(",protocol=nboard,depth=1" + clock), 4,
                                   {"--game", "reversi", "--openings",
                                    folder.write("passes.txt", "d3c3b3b2f5a3a1c1\nd3c3b3b2f5a3a1c1e3\n")});
  CHECK(figures(match, "endings") == "discs 4");
}

TEST_CASE("this program plays itself over GTP and NBoard") {
  const Finished match =
      run_match("protocol=gtp,arg=--level,arg=easy", "protocol=nboard,depth=1", 4, kReversi);
  CHECK(figures(match, "endings") == "discs 4");
}

TEST_CASE("set-up positions are played, except over GTP, which cannot carry them") {
  const ScratchFolder folder;
  const Arguments more = {
      "--game", "reversi", "--openings",
      folder.write("position.txt", std::string(27, '-') + "OX------XOO" + std::string(26, '-') + " X\n")};
  CHECK(figures(run_match("level=1", fake(",protocol=nboard,depth=1"), 2, more), "endings") == "discs 2");
  CHECK_CONTAINS(run_match("level=1", fake(",protocol=gtp"), 2, more).err, "cannot carry set-up positions");
}

TEST_CASE("a fault forfeits the game, with its reason on record") {
  struct Case {
    std::string fields, termination, details, fault;
  };
  for (const Case& sample :
       std::vector<Case>{{",arg=illegal", "rules infraction", "illegal-move", "played 'a1a1'"},
                         {",arg=pass", "rules infraction", "illegal-move", "played 'pass'"},
                         {",arg=exit", "abandoned", "crash", "exited with code 3 (stderr: no weights here)"},
                         {",arg=abort", "abandoned", "crash", "was killed by signal"},
                         {",arg=error", "rules infraction", "protocol", "answered error bad-position"},
                         {",arg=refuse,protocol=gtp", "rules infraction", "protocol", "refused 'play black"},
                         {",arg=hang,tc=0.05", "time forfeit", "time", "overstepped the 0.050 s"},
                         {",arg=slow,tc=0.05+10", "time forfeit", "time", "overstepped the 0.050 s"}}) {
    INFO(sample.fields);
    const ScratchFolder out;
    const Finished match =
        run_match(fake(), fake(sample.fields), 2, {"--game", "reversi", "--out", out.path()});
    CHECK(match.exit_code == 0);
    CHECK(match.out.ends_with("\nforfeits 0 2\nresult 2 0 0\n"));
    CHECK_CONTAINS(match.err, sample.fault);
    const records::Record game = games_in(out.path()).at(0);
    CHECK(game.tags.get("Termination") == sample.termination);
    CHECK(game.tags.get("TerminationDetails") == sample.details);
    CHECK(figures(run_cornerstone({"merge", out.path()}), "endings") == sample.details + " 2");
    CHECK_CONTAINS(game.tags.get("Fault"), sample.fault);
    CHECK(game.result().value().winner == Side::black);
  }
}

TEST_CASE("an engine that never answers is hung, whether it is silent or not") {
  const std::string fault = GENERATE("hang", "babble");
  const Finished match = run_match(fake(",arg=" + fault), fake(",movetime=600000"), 2, {"--timeout", "0.05"});
  CHECK(figures(match, "endings") == "hang 2");
  CHECK(figures(match, "forfeits") == "2 0");
}

TEST_CASE("a game that a pause of the runner has spoiled is played again") {
  const std::string limit = GENERATE(",tc=1+10", "");
  const ScratchFolder folder;
  const Finished match = run_match(fake(",arg=pause,arg=1,arg=" + folder.path("mark") + limit), fake(), 1,
                                   {"--rules", "limit 6", "--timeout", "1", "--out", folder.path("out")});
  CHECK_CONTAINS(match.err, "game 1: the match was paused, so the game is played again");
  CHECK(figures(match, "endings") == "limit 1");
  CHECK(games_in(folder.path("out")).size() == 1);
}

TEST_CASE("a resignation, and lateness within the margin, are no forfeits") {
  CHECK(run_match(fake(",arg=resign,protocol=gtp"), fake(), 1, kReversi)
            .out.ends_with("forfeits 0 0\nresult 0 1 0\n"));
  CHECK(figures(run_match(fake(",arg=slow,tc=0.05,timemargin=600000"), fake(), 1), "forfeits") == "0 0");
}

TEST_CASE("an engine is restarted after a forfeit") {
  // Each game takes it six moves, so each process finishes one game and dies in the next.
  const Finished match = run_match(fake(",arg=exit,arg=8"), fake(), 5, {"--rules", "limit 10"});
  CHECK(figures(match, "endings") == "crash 2 limit 3");
  CHECK(figures(run_match(fake(",arg=exit,arg=8,restart=on"), fake(), 5, {"--rules", "limit 10"}),
                "endings") == "limit 5");
}

TEST_CASE("an engine that cannot start, or refuses its settings, stops the match and scores nothing") {
  const ScratchFolder folder;
  const std::string script = folder.write("script", "echo uciok\n");
  std::filesystem::permissions(script, std::filesystem::perms::owner_all);
  for (const auto& [spec, cause] : std::vector<std::pair<std::string, std::string>>{
           {"cmd=./missing", "cannot run './missing'"},
           {"cmd=no such engine; true", "is not on PATH"},
           {"cmd=" + script, "cannot run"},  // only a shell would run a script with no #! line
           {"dir=" + folder.path("nowhere"), "is not a folder"},
           {fake(",arg=exit,arg=0"), "exited with code 3 (stderr: no weights here)"},
           {fake(",option.Hash=1"), "has no option 'Hash'; it has UCI_Variant, Seed"},
           {fake(",option.seed=-1"), "from 0 to 1000000"},
           {fake(",level=1"), "has no levels"},
           {fake(",arg=default-rules"), "plays by '9 40on"},
           {fake(",arg=no-rules"), "plays by '9 40on"},
           {"option.Move Limit=50", "use --game and --rules"},
           {"option.EvalFile=" + folder.path("absent"), "answered error"}}) {
    INFO(spec);
    const Finished match = run_match(fake(), spec, 2, {"--rules", "12", "--out", folder.path("out")});
    CHECK(match.exit_code == 1);
    CHECK(match.out.empty());
    CHECK_CONTAINS(match.err, "cannot start");
    CHECK_CONTAINS(match.err, cause);
    CHECK(folder.read("out/games.pgn").empty());
  }
  CHECK_CONTAINS(run_match(fake(",arg=hang,arg=0"), fake(), 2, {"--start-timeout", "0.05"}).err,
                 "cannot start: it did not answer in time");
  CHECK_CONTAINS(run_match(fake(",protocol=gtp"), fake(), 2).err, "cannot carry Ugolki");
}

TEST_CASE("an engine that does not know the move limit plays, with a warning") {
  const Finished match = run_match(fake(",arg=default-rules"), fake(), 2, {"--rules", "limit 6"});
  CHECK(figures(match, "endings") == "limit 2");
  CHECK_CONTAINS(match.err, "does not know the move limit");
}

TEST_CASE("weights for another army are warned of, once") {
  const std::string nine_men = "depth=1,name=new,option.EvalFile=" +
                               (source_dir() / "src/games/ugolki/weights/ugolki9.weights").string();
  CHECK(run_match(nine_men, fake(), 2, {"--rules", "12 limit 6"}).err ==
        "'new' warns: EvalFile is for another game or army, so the built-in net plays\n");
  CHECK(run_match(nine_men, fake(), 2, {"--rules", "9 limit 6"}).err.empty());
}

TEST_CASE("CPU time is what an engine uses in its games, not in starting or waiting") {
  const Finished burning = run_match(fake(",arg=burn,arg=0"), fake(",arg=burn,arg=2"), 1, kReversi);
  CHECK(cpu_seconds(burning, 0) < 0.15);
  CHECK(cpu_seconds(burning, 1) >= 0.19);
  CHECK(cpu_seconds(run_match(fake(",arg=slow"), fake(), 1, kReversi), 0) < 0.15);
}

#ifdef __linux__
TEST_CASE("a flood of output does not fill the runner's memory") {
  const auto peak_kb = [](const std::string& report) {
    const std::size_t start = report.find("peak ");
    return start == std::string::npos ? 0 : std::stol(report.substr(start + 5));
  };
  const long flooded = peak_kb(run_match(fake(",arg=flood"), fake(), 1).err);
  CHECK(flooded > 0);
  if (!kIsSanitized) CHECK(flooded < 24 * 1024);
}

TEST_CASE("--affinity binds the engines") {
  const std::string cpu = std::to_string(sched_getcpu());
  const std::string tells_its_cpus = "cmd=/bin/sh,arg=-c,arg=grep Cpus_allowed_list /proc/self/status >&2";
  CHECK_CONTAINS(run_match(tells_its_cpus, fake(), 1, {"--affinity", cpu}).err, "x09" + cpu + ")");
  CHECK(run_match(fake(), fake(), 1, {"--affinity", cpu, "--concurrency", "2"}).exit_code == 2);
}
#endif

TEST_CASE("no child, and no child's child, outlives the match") {
  const int signal = GENERATE(SIGKILL, SIGTERM);
  const ScratchFolder folder;
  REQUIRE(mkfifo(folder.path("held").c_str(), 0600) == 0);
  pollfd held = {open(folder.path("held").c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
  const auto next_read = [&] {
    std::array<char, 64> bytes{};
    return poll(&held, 1, 120'000) == 1 ? read(held.fd, bytes.data(), bytes.size()) : -1;
  };
  Process match(
      match_call(fake(",arg=family,arg=1,arg=" + folder.path("held")), fake(), 1, {"--timeout", "600"}));
  REQUIRE(next_read() > 0);
  kill(match.id(), signal);
  CHECK(next_read() == 0);  // the pipe ends when no process holds it
  close(held.fd);
}

TEST_CASE("a wrong call to match exits 2") {
  CHECK(run_cornerstone({"match", "--engine", "level=1"}).exit_code == 2);
  for (const Arguments& more : std::vector<Arguments>{{"--shard", "0/2"},
                                                      {"--shard", "1/2"},
                                                      {"--sprt", "5,0"},
                                                      {"--sprt", "0,5,alpha=0.5"},
                                                      {"--sprt", "0,5,model=bayesian"},
                                                      {"--sprt", "0,5", "--engine", "level=1"},
                                                      {"--each", "colour=red"},
                                                      {"--resign", "movecount=3"},
                                                      {"--draw", "score=-1"},
                                                      {"--seeds", "1"},
                                                      {"--gauntlet", "--seeds", "2"},
                                                      {"--opening-plies", "4"},
                                                      {"--annotate", "eval"},
                                                      {"--affinity", "1-0"},
                                                      {"--rules", "13"},
                                                      {"--timeout", "0"},
                                                      {"--engine", "x=1"}}) {
    CHECK(run_match(fake(), fake(), 2, more).exit_code == 2);
  }
}

}  // namespace
}  // namespace cornerstone::test
