// Order and timing, through real pipes. Nothing here is timed: a search that failed to stop would hang.
#include <algorithm>
#include <set>

#include "base/text.h"
#include "engine/engine.h"
#include "games/reversi/module.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

Lines replies_in(std::string_view output) {
  Lines lines = lines_of(output);
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info"); });
  return lines;
}

// The first word of each reply.
std::string reply_words(std::string_view input, const Lines& flags = {}) {
  Lines words = replies_in(run_cornerstone(flags, input).out);
  for (std::string& line : words) line.resize(std::min(line.size(), line.find(' ')));
  return join(words);
}

std::string next_reply(Process& engine) {
  std::string line = engine.read_line();
  while (line.starts_with("info")) line = engine.read_line();
  return line;
}

constexpr const char* kEndless = "go depth 100\n";

}  // namespace

TEST_CASE("Nothing is printed before the first command") {
  const Finished finished = run_cornerstone({});
  CHECK((finished.out + finished.err).empty());
  CHECK(finished.exit_code == 0);
}

TEST_CASE("Commands, quit and the end of input wait for a bounded search") {
  for (const std::string ending : {"", "quit\n", "fen\nquit\nboard\n"}) {
    const std::string out = run_cornerstone({}, "go depth 9\n" + ending).out;
    CHECK_CONTAINS(out, "info depth 9 ");
    CHECK(replies_in(out).size() == (ending.starts_with("fen") ? 2 : 1));
  }
  CHECK(reply_words("go depth 9 play\nhistory\ngo depth 3\nundo\n") == "bestmove history bestmove undone");
}

TEST_CASE("Quit and the end of input stop a search that is infinite, pondering or on a game clock") {
  for (const std::string go :
       {"go infinite\n", "go ponder depth 100\n", "go wtime 900000000 btime 900000000\n"}) {
    CHECK(reply_words(go) == "bestmove");
    CHECK(reply_words(go + go + "quit\n") == "bestmove bestmove");
  }
}

TEST_CASE("An open-ended search answers readers, and gives way to any other command") {
  for (const char* go : {"go infinite", "go ponder", "go infinite level 1", "go infinite depth 1"}) {
    Process engine({program()});
    engine.send_line(go);
    for (const auto& [command, reply] :
         {std::pair("fen", "fen"), {"rules", "rules"}, {"isready", "readyok"}, {"oops", "error"}}) {
      engine.send_line(command);
      CHECK(next_reply(engine).starts_with(reply));
    }
    engine.send_line("move b3d3");
    CHECK(next_reply(engine).starts_with("bestmove"));
    CHECK(next_reply(engine) == "moved b3d3");
  }
}

TEST_CASE("Stop ends every earlier go, and no later one") {
  const std::string endless = kEndless;
  const std::string out = run_cornerstone({}, endless + endless + "fen\nstop\nucinewgame\ngo depth 8\n").out;
  CHECK(replies_in(out).size() == 4);
  CHECK_CONTAINS(out.substr(out.find("fen ")), "info depth 8 ");
}

TEST_CASE("Stop reaches the Reversi solver and every thread") {
  Process engine({program(), "--game", "reversi", "--option", "Threads=3"});
  engine.send("move f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b4b5b3\ngo depth 100\n");
  engine.read_until("info depth 9");
  CHECK(engine.ask("stop", "bestmove").size() == std::string("bestmove a1").size());
}

TEST_CASE("Stop ends a perft, running or queued, so that no bestmove waits for it") {
  Process engine({program()});
  engine.send("go infinite\nisready\nperft 20\n");
  CHECK(next_reply(engine) == "readyok");
  engine.send("perft 20\ngo depth 100\nstop\nperft 6\n");
  for (const char* reply : {"error stopped", "error stopped", "bestmove", "bestmove"}) {
    CHECK(next_reply(engine).starts_with(reply));
  }
  CHECK(engine.read_until("perft").back() == lines_of(run_cornerstone({"--batch"}, "perft 6\n").out).back());
  CHECK(replies_in(run_cornerstone({}, "perft 5\nstop\n").out) ==
        lines_of(run_cornerstone({"--batch"}, "perft 5\n").out));
}

TEST_CASE("A hint that is stopped still answers, and is not taken for a whole one") {
  Engine engine({.nodes = 20'000});
  engine.new_game(reversi::kKind);
  engine.play_text(split_words("f5f4g3e6d7c5e3f2b5h4"));  // outside the book
  const Game game = engine.game();
  const Move whole = engine.hint().move();

  engine.set_game(game);
  engine.set_supervisor([](const auto& work) {
    Control control;
    control.stop();
    work(control);
  });
  const Move hurried = engine.hint().move();
  CHECK(hurried == engine.search({.limits = {.depth = 1}}).best().move());
  engine.set_supervisor({});
  CHECK(engine.hinted_move() == hurried);
  CHECK(engine.hint().move() == whole);
  CHECK(engine.hinted_move() == whole);
  CHECK(reply_words("go infinite\nhint\nhint b3d3\nstop\n") == "hint hint bestmove");
}

TEST_CASE("Isready overtakes a search, but not a queued command") {
  Process engine({program()});
  engine.send(std::string(kEndless) + "isready\n");
  CHECK(next_reply(engine) == "readyok");
  engine.send("history\nisready\nstop\n");
  CHECK(next_reply(engine).starts_with("bestmove"));
  CHECK(next_reply(engine) == "history");
  CHECK(next_reply(engine) == "readyok");
}

TEST_CASE("A ponder hit turns pondering into a bounded search") {
  Process engine({program(), "--option", "Ponder=true"});
  engine.send("go ponder movetime 1\n");
  engine.read_until("info depth 12");  // far past its time, which does not count yet
  engine.send_line("ponderhit");
  CHECK(split_words(next_reply(engine)).size() == 4);
  CHECK_CONTAINS(run_cornerstone({}, "go ponder depth 9\nponderhit\nquit\n").out, "info depth 9 ");
}

TEST_CASE("Pondering on a finished game holds its answer back too") {
  Process engine({program(), "--game", "reversi"});
  engine.send("position startpos moves e6f4e3f6g5d6e7f5c5\ngo ponder\nisready\n");
  CHECK(next_reply(engine) == "readyok");
  CHECK(engine.ask("ponderhit", "bestmove") == "bestmove (none)");
}

TEST_CASE("A refused go leaves the random numbers as they were") {
  const std::string moves = "go level 1 play\ngo level 1 play\ngo level 1 play\nhistory\n";
  CHECK(lines_of(run_cornerstone({"--batch"}, "go depth 0\n" + moves).out).back() ==
        lines_of(run_cornerstone({"--batch"}, moves).out).back());
}

TEST_CASE("The program exits when its output is closed") {
  for (const char* command : {"go depth 100\n", "perft 20\n", ""}) {
    Process engine({program()});
    engine.ask("isready", "readyok");
    engine.send(command);
    engine.close_output();
    CHECK(engine.wait().exit_code == 0);
  }
}

TEST_CASE("Untidy lines are fine") {
  CHECK(replies_in(
            run_cornerstone({}, "\xEF\xBB\xBF# note\r\n\r\n \t MOVE \t B3-d3\r\n  # more\nhistory").out) ==
        Lines{"moved b3d3", "history b3d3"});
  const std::string out = run_cornerstone({}, std::string("move \x1b[2J\0\xff\n", 12)).out;
  CHECK_CONTAINS(out, "'\\x1b[2J\\x00\\xff'");
}

TEST_CASE("A line may be 1 MiB long and no longer") {
  const auto padded = [](std::string line, std::size_t size) {
    return line.append(size - line.size(), ' ') + "\r\n";
  };
  CHECK(reply_words(padded("fen", 1 << 20) + padded("fen", (1 << 20) + 1) + "fen\n") == "fen error fen");
  CHECK(reply_words(padded("go", 3 << 20)) == "error bestmove");
  CHECK(reply_words(padded("position startpos", 3 << 20) + "move b3d3\n") == "error error");
  CHECK(reply_words(padded("quit", 3 << 20) + "fen\n") == "error fen");
}

TEST_CASE("Batch mode gives the same bytes at every CPU level, and its exit code tells of failures") {
  const std::string input =
      "go level 1 play\ngo level 3 play\ngo nodes 90000 play\ngame reversi\ngo level 2 play\ngo depth 8\n";
  const Finished first = run_cornerstone({"--batch"}, input);
  CHECK(first.exit_code == 0);
  CHECK(!contains(first.out, "time"));
  for (const CpuLevel level : supported_cpu_levels())
    CHECK(run_cornerstone({"--batch", "--cpu", std::string(name_of(level))}, input).out == first.out);
  CHECK(run_cornerstone({"--batch"}, "move a1a8\nfen\n").exit_code == 1);
  CHECK(run_cornerstone({}, "move a1a8\nfen\n").exit_code == 0);
}

TEST_CASE("Flags set the game up, and a wrong call exits with 2") {
  CHECK(run_cornerstone({"--rules", "12 40off", "--option", "move limit=7"}, "rules\n").out ==
        "rules 12 40off first white limit 7 mirror on\n");
  CHECK_CONTAINS(run_cornerstone({"--game", "reversi", "--level", "hard"}, "go\n").out, "info depth 3 ");
  for (const Lines& flags : {Lines{"--game", "go"},
                             {"--level", "9"},
                             {"--rules", "13"},
                             {"--option", "Hash=0"},
                             {"--cpu", "z80"},
                             {"--protocol", "ftp"},
                             {"--nonsense"},
                             {"--batch", "bench"}}) {
    const Finished finished = run_cornerstone(flags);
    INFO(flags.front());
    CHECK(finished.exit_code == 2);
    CHECK((finished.out.empty() && lines_of(finished.err).size() == 1));
  }
}

TEST_CASE("Bench counts the same nodes at every CPU level") {
  std::set<std::string> counts;
  for (const CpuLevel level : supported_cpu_levels()) {
    const std::string name(name_of(level));
    const std::string out = run_cornerstone({"bench", "--cpu", name}).out;
    CHECK_CONTAINS(out, "\ncpu " + name + "\n");
    const std::string last = lines_of(out).back();
    CHECK((contains(last, " nodes ") && last.ends_with(" nps")));
    counts.insert(last.substr(0, last.find(' ')));
  }
  CHECK(counts.size() == 1);
}

TEST_CASE("A CPU level that this machine lacks is a wrong call") {
  for (const CpuLevel level : kCpuLevels) {
    if (cpu_supports(level)) continue;
    const Finished finished = run_cornerstone({"--cpu", std::string(name_of(level))});
    CHECK(finished.exit_code == 2);
    CHECK_CONTAINS(finished.err, "--cpu: this CPU lacks ");
  }
}

TEST_CASE("The log is a transcript") {
  const ScratchFolder folder;
  run_cornerstone({"--log", folder.path("log.txt")}, "move b3d3\nundo\n");
  CHECK(folder.read("log.txt") == "> move b3d3\nmoved b3d3\n> undo\nundone b3d3\n");
}

TEST_CASE("A log that cannot be written is reported once, and the dialogue goes on") {
  const ScratchFolder folder;
  const Finished finished = run(
      {"sh", "-c", R"(trap '' XFSZ; ulimit -f 0; exec "$0" --log "$1")", program(), folder.path("log.txt")},
      "move b3d3\nundo\n");
  CHECK(finished.out == "moved b3d3\nundone b3d3\n");
  CHECK(lines_of(finished.err).size() == 1);
  CHECK_CONTAINS(finished.err, "the log ends here");
}

TEST_CASE("A game is saved and loaded with its rules") {
  const ScratchFolder folder;
  const std::string file = folder.path("my  игра.pgn");
  CHECK(reply_words("rules 12 limit 70\nmove b3b4 e6e5\nsave " + file + '\n') == "rules moved saved");
  CHECK(lines_of(run_cornerstone({"--game", "reversi"}, "load " + file + " 1\nrules\nundo\n").out) ==
        Lines{"loaded " + file, "rules 12 40on first white limit 70 mirror on", "undone e6e5"});
  CHECK(reply_words("move b3d3\nload " + file + " 2\nundo\nsave " + folder.path("no/such.pgn") + '\n') ==
        "moved error undone error");
}

TEST_CASE("A loaded game is saved with as much of its record as still holds") {
  const ScratchFolder folder;
  const std::string file =
      folder.write("cup.pgn", "[Event \"Cup\"]\n[Termination \"resignation\"]\n1. f5 {good} d6 {bad} 1-0\n");
  const auto saved_after = [&](const std::string& commands) {
    CHECK(run_cornerstone({"--batch"}, "load " + file + '\n' + commands + "save " + folder.path("out"))
              .exit_code == 0);
    return folder.read("out");
  };
  CHECK(saved_after("undo\nredo\n") == run_cornerstone({"convert", file, "--to", "pgn"}).out);
  const std::string changed = saved_after("undo\nmove f6\n");
  CHECK(changed.starts_with("[Event \"Cup\"]\n[Result \"*\"]\n"));
  CHECK(changed.ends_with("\n1. f5 {good} f6 *\n\n"));
  CHECK(saved_after("position startpos moves f5 d6\n").starts_with("[Event \"?\"]\n[Result \"*\"]\n"));
}

TEST_CASE("A whole game of each kind is played through pipes") {
  for (const char* game : {"ugolki", "reversi"}) {
    Process engine({program(), "--game", game, "--option", "Seed=4"});
    int plies = 0;
    while (engine.ask("query gameover", "response") == "response false") {
      engine.ask(plies % 2 == 0 ? "go nodes 20000 play" : "go level medium play", "bestmove");
      REQUIRE(++plies < 200);
    }
    CHECK(engine.ask("query result", "response") == "response p1win");
    CHECK(engine.ask("go", "bestmove") == "bestmove (none)");
    CHECK(split_words(engine.ask("undo " + std::to_string(plies), "undone")).size() == plies + 1U);
  }
}

}  // namespace cornerstone::test
