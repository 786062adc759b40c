#include "games/ugolki/module.h"
#include "protocol/dialogues.h"
#include "protocol/xboard/time_control.h"

namespace cornerstone::test {
namespace {

// Has the engine play Black with pondering on. Returns the reply that it expects to its first move.
std::string start_pondering(Process& engine, Game& game) {
  const Lines lines = until_pong(engine, "xboard\nnew\ncomputer\npost\nhard\nsd 5\nusermove b3d3");
  const std::string& last_thought = lines.at(lines.size() - 3);
  game.play_text("b3d3");
  game.play_text(word_at(last_thought, 4));
  return word_at(last_thought, 5);
}

TEST_CASE("XBoard's three kinds of time control") {
  protocol::xboard::TimeControl control;
  CHECK_FALSE(control.limits(0, 10).any());
  control.set_level(split_words("40 5+2 0"), 0);
  CHECK(is_clock(control.limits(1, 10).clock, 300'000, 0, 40));
  CHECK(is_clock(control.limits(79, 10).clock, 300'000, 0, 1));
  control.count_move(1000, 79);
  CHECK(is_clock(control.limits(81, 10).clock, 599'000, 0, 40));
  control.set_level(split_words("0 1:30 0.5"), 10);
  CHECK(is_clock(control.limits(12, 10).clock, 90'000, 500, 0));
  control.set_time_left("-3");
  CHECK(is_clock(control.limits(12, 10).clock, -30, 500, 0));
  control.set_depth("4");
  control.start_game();
  CHECK(is_clock(control.limits(0, 10).clock, 90'000, 500, 0));
  CHECK_FALSE(control.limits(0, 10).depth);
  control.set_move_time("2");
  CHECK(control.limits(0, 10).move_time_ms == 1990);
  CHECK_FALSE(control.limits(0, 10).clock);
}

TEST_CASE("XBoard: pong waits for the move, ? hurries it, and force drops it") {
  Process engine({program()});
  CHECK(count_starting(until_pong(engine, "xboard\nnew\nsd 7\nusermove b3d3"), "move ") == 1);
  CHECK(count_starting(until_pong(engine, "new\nst 100000\ngo\n?"), "move ") == 1);
  for (const std::string command : {"force", "new", "result 1-0 {White resigns}"}) {
    CHECK(until_pong(engine, "new\ngo\npost\nnopost\nlift b3\n" + command).back() == "pong 7");
    CHECK(count_starting(until_pong(engine, "undo"), "Error (nothing to undo)") == 1);
  }
  engine.send_line("level 1 9999 0\ngo\nquit");
  CHECK(engine.wait().exit_code == 0);
}

TEST_CASE("XBoard: analysis follows the game, and outlasts every other command") {
  Process engine({program(), "--level", "easy"});
  engine.send_line("xboard\noption MultiPV=3\npost\nanalyze");
  CHECK(count_starting(engine.read_until("5 "), "4 ") == 3);
  Game game = game_from(ugolki::kKind, "");
  const auto check_analysis_after = [&](const std::string& command) {
    INFO(command);
    // Each command here starts a search, and only a new search has depth 1.
    engine.send_line(command);
    const std::string first_line = engine.read_until("1 ").back();
    CHECK_NOTHROW(game.parse_move(word_at(first_line, 4)));
    CHECK(count_starting(engine.read_until("5 "), "move ") == 0);
  };
  game.play_text("b3d3");
  check_analysis_after(".\nlift b3\nusermove a1a8\nnonsense\nping 1\nusermove b3d3");
  check_analysis_after("?");
  check_analysis_after("option Hash=2");
  game.take_back();
  check_analysis_after("undo");
  check_analysis_after("undo");
  check_analysis_after("new");
  until_pong(engine, "exit");
  CHECK(until_pong(engine, "usermove b3d3") == Lines{"pong 7"});
}

TEST_CASE("XBoard: pondering never changes the game") {
  Process engine({program()});
  Game game = game_from(ugolki::kKind, "");
  std::string reply = start_pondering(engine, game);
  SECTION("a hit or a miss gets one legal answer") {
    const bool is_hit = GENERATE(true, false);
    const std::vector<Move> legal = game.legal_moves();
    if (!is_hit) reply = move_text(legal[move_text(legal[0]) == reply ? 1 : 0]);
    game.play_text(reply);
    const Lines lines = until_pong(engine, "usermove " + reply);
    REQUIRE(count_starting(lines, "move ") == 1);
    CHECK_NOTHROW(game.play_text(word_at(lines.at(lines.size() - 2), 1)));
    // Only a search that began at the move has its first iteration to show.
    CHECK(count_starting(lines, "1 ") == (is_hit ? 0 : 1));
    CHECK(until_pong(engine, "remove\nforce\nusermove " + reply) == Lines{"pong 7"});
  }
  SECTION("force after a hit keeps the opponent's move") {
    const bool has_answered =
        count_starting(until_pong(engine, "usermove " + reply + "\nforce"), "move ") == 1;
    CHECK(until_pong(engine, has_answered ? "remove\nremove" : "remove\nundo") == Lines{"pong 7"});
    CHECK(count_starting(until_pong(engine, "undo"), "Error") == 1);
  }
  SECTION("other commands end it in silence") {
    const std::string command = GENERATE("?", "easy", "option Hash=2");
    CHECK(until_pong(engine, command) == Lines{"pong 7"});
    CHECK(count_starting(until_pong(engine, "usermove " + reply), "1 ") == 1);
  }
  engine.close_input();
  CHECK(engine.wait().exit_code == 0);
}

TEST_CASE("a long hint is broken into lines that fit XBoard's window") {
  const std::string out =
      run_cornerstone({"--batch", "--option", "Language=ru"}, "xboard\nforce\nb3d3\ng6e6\nhint\n").out;
  const std::string popup = lines_of(out).back();
  CHECK(popup.starts_with(R"(telluser \\)"));
  CHECK((popup.size() < 500 && popup.ends_with('.')));
  for (const std::string& line : lines_of(replaced(popup.substr(11), R"(\n)", "\n") + '\n'))
    CHECK(width_of(line) <= 64);
}

TEST_CASE("the XBoard launcher refuses bad options before it opens a window") {
  const std::string launcher = (source_dir() / "scripts/cornerstone-xboard").string();
  for (const Lines& call : {Lines{launcher, "--men", "nine"},
                            {launcher, "--minutes=0"},
                            {launcher, "--level"},
                            {launcher, "-x"}}) {
    const Finished finished = run(call);
    CHECK(finished.exit_code == 2);
    CHECK_CONTAINS(finished.err, call[1].substr(0, call[1].find('=')));
  }
}

}  // namespace
}  // namespace cornerstone::test
