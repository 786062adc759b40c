// What a transcript cannot show: whole games, clocks, and commands that arrive during a search.
#include "protocol/dialects.h"

#include <algorithm>

#include "engine/options.h"
#include "games/notation.h"
#include "protocol/gtp/byo_yomi.h"
#include "protocol/nboard/clocks.h"
#include "protocol/xboard/time_control.h"
#include "records/reader.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

const std::string kOpeningGgf =
    "(;GM[Othello]TI[15:00]TY[8]BO[8 ---------------------------O*------*O--------------------------- "
    "*]B[F5]W[F6]";

std::ptrdiff_t count_starting(const Lines& lines, std::string_view start) {
  return std::ranges::count_if(lines, [&](const std::string& line) { return line.starts_with(start); });
}

// All that the engine says before it has dealt with these commands.
Lines until_pong(Process& engine, const std::string& commands) {
  engine.send_line(commands + "\nping 7");
  return engine.read_until("pong 7");
}

std::string word_at(const std::string& line, std::size_t index) {
  return std::string(split_words(line).at(index));
}

bool is_clock(const std::optional<Clock>& clock, std::int64_t remaining_ms, std::int64_t increment_ms,
              int moves) {
  return clock && clock->remaining_ms == remaining_ms && clock->increment_ms == increment_ms &&
         clock->moves_to_go == moves;
}

// Has the engine play Black with pondering on. Returns the reply that it expects to its first move.
std::string start_pondering(Process& engine, Game& game) {
  const Lines lines = until_pong(engine, "xboard\nnew\ncomputer\npost\nhard\nsd 5\nusermove b3d3");
  const std::string& last_thought = lines.at(lines.size() - 3);
  game.play_text("b3d3");
  game.play_text(word_at(last_thought, 4));
  return word_at(last_thought, 5);
}

TEST_CASE("the first line picks the dialect, and shared words are native") {
  using enum protocol::DialectKind;
  const auto picked_by = [](std::string_view line) { return protocol::recognise_dialect(split_words(line)); };
  for (const char* line : {"uci", "ugi", "undo", "go", "move f5", "quit", "hint", "help"})
    CHECK(picked_by(line) == uci);
  for (const char* line : {"1 quit", "protocol_version", "name", "list_games", "boardsize 8", "play b f5"}) {
    CHECK(picked_by(line) == gtp);
  }
  CHECK(picked_by("xboard") == xboard);
  CHECK(picked_by("nboard 2") == nboard);
  for (const char* line : {"hello", "new", "ping 1", "1st"}) CHECK_FALSE(picked_by(line));
  CHECK(run_cornerstone({}, "# a comment\nhello\nname\n").out.ends_with("\n= Cornerstone\n\n"));
  CHECK(run_cornerstone({"--protocol", "gtp"}, "undo\nquit\nname\n").out == "? cannot undo\n\n=\n\n");
  CHECK(run_cornerstone({"--protocol", "chess"}).exit_code == 2);
}

TEST_CASE("every option reads back as it was set") {
  for (const Option& option : engine_options()) {
    INFO(option.name);
    Engine engine;
    CHECK(option.value(engine) == option.default_value);
    if (option.type == Option::Type::button || option.type == Option::Type::string) continue;
    std::string other = option.default_value == "true" ? "false" : "true";
    if (option.type == Option::Type::spin) other = std::to_string(option.min + 2);
    if (option.type == Option::Type::combo) other = option.choices[1];
    set_option(engine, option.name, other);
    CHECK(option.value(engine) == other);
  }
}

TEST_CASE("a line that is too long is refused in each dialect's own way") {
  const std::string filler(std::size_t{2} << 20, 'x');
  CHECK(run_cornerstone({}, "name\n5 play " + filler + "\n6 name\n")
            .out.ends_with("?5 a line may be 1 MiB long at most\n\n=6 Cornerstone\n\n"));
  CHECK_CONTAINS(run_cornerstone({}, "xboard\noption " + filler).out, "Error (too long): option\n");
  CHECK_CONTAINS(run_cornerstone({}, "nboard 2\nset game " + filler).out, "status error too-long");
}

TEST_CASE("GTP plays whole games, with the passes sent or left out") {
  const bool sends_passes = GENERATE(true, false);
  Process engine({program(), "--level", "easy", "--option", "Seed=1"});
  Random random(1);
  int passes = 0;
  for (int round = 0; round < 20; ++round) {
    Game game = game_from(GameKind::reversi, "");
    engine.ask("clear_board", "=");
    int commands = 0;
    for (; !game.is_over(); ++commands) {
      passes += game.must_pass() ? 1 : 0;
      if (game.must_pass() && !sends_passes) game.play(Move::pass());
      if (game.position().turn == Side::white) {
        game.play(game.parse_move(word_at(engine.ask("genmove w", "="), 1)));
      } else {
        game.play(random_move(game, random));
        engine.ask("play b " + move_text(*game.last_move()), "=");
      }
    }
    const std::optional<Side> winner = game.outcome().winner;
    CHECK(engine.ask("final_score", "=")
              .starts_with(!winner                 ? "= 0"
                           : winner == Side::black ? "= B+"
                                                   : "= W+"));
    while (commands-- > 0) engine.ask("undo", "=");
    CHECK(engine.ask("cornerstone-position", "=") == "= " + game.rules().position_text(game.start()));
  }
  CHECK(passes > 0);
}

TEST_CASE("GTP loads a record up to a move") {
  const ScratchFolder folder;
  const std::string path = folder.write("game.sgf", "(;GM[2]SZ[8];B[fe];W[ff];B[ef])");
  const std::string other = folder.write("ugolki.txt", "b3d3 f6e6\n");
  const Finished finished =
      run_cornerstone({}, "loadsgf " + path + " 2\nloadsgf " + other + "\ngogui-rules_legal_moves\n");
  CHECK(finished.out == "=\n\n? cannot load file: it is not a game of Reversi\n\n= D6 F4 F6\n\n");
}

TEST_CASE("GTP's clock runs through main time into periods") {
  using protocol::gtp::ByoYomi;
  CHECK_FALSE(ByoYomi().clock());
  CHECK_FALSE(ByoYomi(0, 1000, 0).clock());
  CHECK_FALSE(ByoYomi(0, 0, 0).clock());
  CHECK(is_clock(ByoYomi(5000, 0, 0).clock(), 5000, 0, 0));
  CHECK(is_clock(ByoYomi(0, 6000, 3).clock(), 6000, 0, 3));
  ByoYomi time(1000, 6000, 2);
  CHECK(is_clock(time.clock(), 4000, 3000, 0));
  time.set_left(5000, 2);
  time.count_move(1000);
  CHECK(is_clock(time.clock(), 4000, 0, 1));
  time.count_move(1000);
  CHECK(is_clock(time.clock(), 6000, 0, 2));
  time.restart();
  time.count_move(1500);
  CHECK(is_clock(time.clock(), 5500, 0, 1));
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

TEST_CASE("NBoard's clocks come from the record") {
  using protocol::nboard::Clocks;
  const std::string board = "TY[8]BO[8 ---------------------------O*------*O--------------------------- *]";
  const auto clocks_in = [&](const std::string& times) {
    return Clocks(
        records::parse_record("(;GM[Othello]" + times + board + "B[F5//2.5]W[F6/1.00/1.0E-3]B[E6];)"));
  };
  CHECK(is_clock(clocks_in("TI[15:00]").of(Side::black), 897'500, 0, 0));
  CHECK(is_clock(clocks_in("TB[10/1]TW[1:00:00//2:00]").of(Side::black), 9500, 1000, 0));
  CHECK(is_clock(clocks_in("TB[10/1]TW[1:00:00//2:00]").of(Side::white), 3'599'999, 0, 0));
  CHECK_FALSE(clocks_in("TI[0]").of(Side::black));
  CHECK_FALSE(clocks_in("").of(Side::white));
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
  Game game = game_from(GameKind::ugolki, "");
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
  Game game = game_from(GameKind::ugolki, "");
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

TEST_CASE("NBoard: ping stops any search, and pong follows its last line") {
  const std::string command = GENERATE("go", "hint 3", "analyze");
  Process engine({program()});
  engine.send_line("nboard 2\nset depth 60\nset game " + kOpeningGgf + ";)\n" + command);
  engine.read_until("status");
  // As NBoard does it: the new position goes before the ping.
  const Lines lines = until_pong(engine, "move E6/0.50/1.2");
  CHECK(count_starting(lines, "=== ") == (command == "go" ? 1 : 0));
  CHECK(count_starting(lines, "analysis") == 0);
  CHECK(until_pong(engine, "learn") == Lines{"learned", "pong 7"});
}

TEST_CASE("NBoard: the clock limits go, which gives its time") {
  Process engine({program()});
  engine.send_line("nboard 2\nset depth 60\nset game " + kOpeningGgf + "B[E6//899.9]W[F4];)\ngo");
  const Lines lines = engine.read_until("=== ");
  CHECK(count_starting(lines, "nodestats ") > 0);
  const std::vector<std::string_view> parts = split(std::string_view(lines.back()).substr(4), '/');
  REQUIRE(parts.size() == 3);
  CHECK_NOTHROW(game_from(GameKind::reversi, "", "", "f5 f6 e6 f4").parse_move(parts[0]));
  CHECK((parse_decimal(parts[1]) && parse_decimal(parts[2])));
}

TEST_CASE("the XBoard launcher refuses bad options before it opens a window") {
  const std::string launcher = (source_dir() / "scripts/cornerstone-xboard").string();
  for (const Lines& call :
       {Lines{launcher, "--men", "10"}, {launcher, "--minutes=0"}, {launcher, "--level"}, {launcher, "-x"}}) {
    const Finished finished = run(call);
    CHECK(finished.exit_code == 2);
    CHECK_CONTAINS(finished.err, call[1].substr(0, call[1].find('=')));
  }
}

}  // namespace
}  // namespace cornerstone::test
