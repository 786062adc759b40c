#include "games/reversi/module.h"
#include "protocol/dialogues.h"
#include "protocol/nboard/clocks.h"
#include "records/reader.h"

namespace cornerstone::test {
namespace {

const std::string kOpeningGgf =
    "(;GM[Othello]TI[15:00]TY[8]BO[8 ---------------------------O*------*O--------------------------- "
    "*]B[F5]W[F6]";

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
  CHECK(is_clock(clocks_in("TI[2//30]").of(Side::black), 29'500, 0, 0));
  CHECK(is_clock(clocks_in("TI[2//30]").of(Side::white), 1999, 0, 0));
  CHECK(is_clock(clocks_in("TI[2/1/30]").of(Side::black), 31'500, 1000, 0));
  CHECK(is_clock(clocks_in("TI[2]").of(Side::black), 119'500, 0, 0));
  CHECK(is_clock(clocks_in("TI[2//0]").of(Side::black), -500, 0, 0));
  Clocks spent = clocks_in("TI[2//30]");
  spent.count_move(Side::black, 30'000);
  CHECK(is_clock(spent.of(Side::black), -500, 0, 0));
  CHECK_FALSE(clocks_in("TI[0]").of(Side::black));
  CHECK_FALSE(clocks_in("").of(Side::white));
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

TEST_CASE("NBoard: go searches on in the grace time") {
  const std::string game = replaced(kOpeningGgf, "15:00", "15:00//10:00:00") + "B[E6//901]W[F4];)";
  const std::string out =
      run_cornerstone({"--batch"}, "nboard 2\nset depth 6\nset game " + game + "\ngo\n").out;
  CHECK_CONTAINS(out, " 0 6\n=== ");
}

TEST_CASE("NBoard: the clock limits go, which gives its time") {
  Process engine({program()});
  engine.send_line("nboard 2\nset depth 60\nset game " + kOpeningGgf + "B[E6//899.9]W[F4];)\ngo");
  const Lines lines = engine.read_until("=== ");
  CHECK(count_starting(lines, "nodestats ") > 0);
  const std::vector<std::string_view> parts = split(std::string_view(lines.back()).substr(4), '/');
  REQUIRE(parts.size() == 3);
  CHECK_NOTHROW(game_from(reversi::kKind, "", "", "f5 f6 e6 f4").parse_move(parts[0]));
  CHECK((parse_decimal(parts[1]) && parse_decimal(parts[2])));
}

}  // namespace
}  // namespace cornerstone::test
