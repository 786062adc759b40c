// Move lists and positions, as people type and save them.
#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "records/readings.h"
#include "records/text/look_alikes.h"
#include "records/text/text_input.h"
#include "support/catch.h"

using namespace cornerstone;
using namespace cornerstone::records;
using namespace cornerstone::test;

namespace {

struct Case {
  std::string text;
  std::string expected;
};

void check_readings(const std::vector<Case>& cases) {
  for (const Case& each : cases) {
    INFO(each.text);
    CHECK(reading_of(each.text) == each.expected);
  }
}

void check_refusals(const std::vector<Case>& cases) {
  for (const Case& each : cases) CHECK_CONTAINS(reading_of(each.text), '!' + each.expected);
}

std::string widened(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit & 0xff), high = static_cast<char>(unit >> 8);
    bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

std::string start_in_rows(std::string_view after_each) {
  std::string text;
  for (std::size_t row = 0; row < 8; ++row) text.append(kStartCells, 8 * row, 8).append(after_each);
  return text;
}

}  // namespace

TEST_CASE("a Reversi list reads the same however it is typed") {
  for (const char* text : {"f5d6c3d3c4",
                           "F5d6C3d3C4",
                           "f5 d6 c3 d3 c4",
                           "f5, d6, c3; d3\tc4.",
                           "f5-d6-c3-d3-c4",
                           "1. f5 d6 2. c3 d3 3. c4",
                           "1.f5 2.d6 3.c3 4.d3 5.c4",
                           "1. f5 d6\n2. c3 d3\n3. c4\n",
                           "1) f5 d6\n\n2) c3 d3\n\n3) c4",
                           "1 f5 d6\n2 c3 d3\n3 c4",
                           "1. f5\n1... d6\n2. c3 d3 3. c4",
                           "f5\nd6\nc3\nd3\nc4\n",
                           "f5d6c3\nd3c4",
                           "My games\n========\n1\n\nf5d6c3d3c4   Tiger\n",
                           "Q3 results\nf5d6c3d3c4",
                           "# after f5 d6\nf5d6c3d3c4 # not d3 c5",
                           "Tiger: f5d6c3d3c4",
                           "Ann,Bob,f5d6c3d3c4,33-31",
                           "\"f5d6c3d3c4\"",
                           "> f5 d6 c3 d3 c4",
                           "f5!? {sharp} d6 c3 d3 c4 *",
                           "position startpos moves f5 d6 c3 d3 c4",
                           "f5d6с3d3С4",
                           "ｆ５d6\u00a0c3\u200bd3c4"}) {
    INFO(text);
    CHECK(reading_of(text) == "f5 d6 c3 d3 c4");
  }
}

TEST_CASE("a pass may be written in any way, or left out") {
  for (const char* pass : {" ", " -- ", " PA ", " pass ", " PS ", "--", "pa", "\npass\n", " – "}) {
    INFO(pass);
    const Record record = parse_record(kBeforePass + pass + "e3");
    CHECK(record.game.moves().size() == 10);
    CHECK(record.game.moves()[8].is_pass());
  }
  CHECK(parse_record(kBeforePass + " pass").game.last_move() == Move::pass());
  CHECK(parse_record(kWipeOut + " pass pass").game.moves().size() == 9);
}

TEST_CASE("an Ugolki list reads the same however it is typed") {
  for (const char* text : {"b2d2 f6e6 b1d3", "1. b2-d2 f6-e6 2. b1-d3", "B2:D2 F6:E6 B1:D1:D3",
                           "b2d2 f6e6 b1d1d3", "1. b2–d2 f6—е6\n2. b1−d3", "b2 - d2 f6 - e6 b1 - d1 - d3",
                           "b2d2\nf6e6\nb1d3\n", "Партия 1\n1. в2-d2 f6-Е6 2. b1→d3"}) {
    INFO(text);
    CHECK(reading_of(text) == "b2d2 f6e6 b1d3");
  }
  CHECK(fold_look_alikes("с3–е3 а1") == "c3-e3 a1");
  CHECK(parse_record("с3-d3 Вера и Ева").tags.get("Name") == "Вера и Ева");
}

TEST_CASE("the moves tell one game a line from one game on many lines") {
  check_readings({
      {"f5\nd3\nc4\ne6", "f5\nd3\nc4\ne6"},
      {"f5f6\nc4c3\nd3c5", "f5 f6\nc4 c3\nd3 c5"},
      {"1. f5d6c3\n2. f5f6e6\n3. f5f4", "f5 d6 c3\nf5 f6 e6\nf5 f4"},
      {"1. f5 d6\n2. c3\n1. f5 f6\n2. e6", "f5 d6 c3\nf5 f6 e6"},
      {"f5 d6\nc3 d3\n\nGame 2\nf5 f6\ne6 f4", "f5 d6 c3 d3\nf5 f6 e6 f4"},
      {"b3d3 f6e6\nc2d2 g7e7\nd3d4 e6e5", "b3d3 f6e6 c2d2 g7e7 d3d4 e6e5"},
      {"b3d3 f6e6\nc2d2 g7e7\nb3d3 f6f5", "b3d3 f6e6\nc2d2 g7e7\nb3d3 f6f5"},
      {"f5d6\nb3d3 f6e6\n" + kWipeOut + "\nf5", "f5 d6\nb3d3 f6e6\n" + kWipeOut + "\nf5"},
  });
}

TEST_CASE("a slip in a list is reported, and never taken for a name or a title") {
  check_refusals({
      {"f5 d6 c9 d3", "game 1, line 1, move 3: 'c9'"},
      {"f5 d6 zz d3", "game 1, line 1, move 3: 'zz'"},
      {"f5 d6 33 d3", "game 1, line 1, move 3: '33'"},
      {"f5 d6 c", "game 1, line 1, move 3: 'c'"},
      {"f5d6c3x", "game 1, line 1, move 4: 'x'"},
      {"x5d6c3", "game 1, line 1, move 1: 'x5d6c3'"},
      {"oops d3 c3", "game 1, line 1: 'oops' is not a move"},
      {"f5 -- d6", "game 1, line 1, move 2: '--': white may not pass"},
      {"f5 {open d6", "game 1, line 1: a comment's { has no }"},
      {kWipeOut + " a1", "game 1, line 1, move 10: 'a1': the game has ended"},
      {"\n\n1. b3-d3 f6-e6\n2. a1-a8", "game 1, line 4, move 3: 'a1-a8': no chain"},
      {"b3-d3 ф6-е6", "game 1, line 1, move 2: 'ф6'"},
      {"f6e6", "game 1, line 1, move 1: 'f6e6': f6 is not your man"},
      {"b2d2 f6e6 b1-b2-d3", "game 1, line 1, move 3: 'b1-b2-d3': b1 to b2 is not a jump"},
  });
}

TEST_CASE("a bad game costs only itself") {
  const std::string cause = "'a1': it turns no disc; white can play d6 f4 f6";
  check_readings({
      {"f5d6\nf5a1c3\nf5f6", "f5 d6\n!game 2, line 2, move 2: " + cause + "\nf5 f6"},
      {"1. f5 a1\n2. c3 d3\n1. f5 f6", "!game 1, line 1, move 2: " + cause + "\nf5 f6"},
  });
  CHECK(warnings_for("Title\nf5d6\n# remark\ngarbled\nf5f6\nfooter") ==
        "line 4 holds no moves and was taken for a title, like 1 more after it");
}

TEST_CASE("settings are assumed only where none are given") {
  CHECK(parse_record("d3e3 e6d6 d2e2").game.rules().settings_text().starts_with("12 40on"));
  CHECK_CONTAINS(reading_of("c3c4 e6d6", make_rules(ugolki::kKind)), "no man on e6");
  CHECK(reading_of("f5d6", make_rules(ugolki::kKind, "12")) == "f5 d6");
  CHECK(parse_record("d3e3").game.kind() == reversi::kKind);
  CHECK(parse_record("d3e3", make_rules(ugolki::kKind, "12")).game.kind() == ugolki::kKind);
  CHECK(parse_record("e3", make_rules(reversi::kKind, "first white")).game.start().turn == Side::white);

  const std::string dawdle = repeated("c3d3 f6e6 d3c3 e6f6\n", 21);
  CHECK(
      parse_record("1. " + replaced(dawdle, "\n", " ")).game.rules().settings_text().starts_with("9 40off"));
  CHECK_CONTAINS(reading_of(replaced(dawdle, "\n", " "), make_rules(ugolki::kKind)),
                 "move 80: 'e6f6': rule 40");
}

TEST_CASE("a game that was judged by the count of men at home keeps that rule") {
  const std::string moves = repeated("c3d3 f6e6 d3c3 e6f6 ", 20);
  const RulesPtr by_count = make_rules(ugolki::kKind, "overstay count");
  const std::string pgn = to_pgn(parse_record(moves, by_count));
  CHECK_CONTAINS(pgn, "overstay count\"]");
  CHECK_CONTAINS(pgn, "[Result \"1/2-1/2\"]");
  CHECK(to_pgn(parse_record(pgn, make_rules(ugolki::kKind))) == pgn);
  CHECK(to_pgn(parse_record(moves)) == pgn);
  CHECK_CONTAINS(reading_of(moves, make_rules(ugolki::kKind)), "40off, or overstay count");
  CHECK(reading_of(moves + "c3d3", by_count).ends_with("the rules need 40off"));
}

TEST_CASE("a board keeps its side to move, in any alphabet and layout") {
  std::string diagram = "  a b c d e f g h\n";
  for (std::size_t row = 0; row < 8; ++row) {
    diagram += std::to_string(row + 1);
    for (const char cell : kStartCells.substr(8 * row, 8)) diagram += {' ', cell};
    diagram += '\n';
  }
  for (const std::string& text :
       {kStartCells + " O", kStartCells + "O", to_lower(kStartCells) + "\to;",
        "fen " + kStartCells + " O moves", replaced(kStartCells, "X", "*") + " O",
        replaced(replaced(kStartCells, "X", "Х"), "O", "О") + " О",
        replaced(replaced(replaced(kStartCells, "X", "b"), "O", "w"), "-", ".") + " w",
        start_in_rows(" ") + "O", start_in_rows("/") + " O", start_in_rows("\r\n") + "O\r\n",
        start_in_rows("\n\n") + "O", "Puzzle 1\n" + diagram + "\nWhite to move\n"}) {
    INFO(text);
    CHECK(reading_of(text) == "fen " + kStartCells + " O moves");
  }
  const std::string ugolki = "8/8/4wwww/4wwww/bbbb4/2w5/3bbbbb/8 w 78";
  check_readings({
      {kStartCells + " O e3 d3", "fen " + kStartCells + " O moves e3 d3"},
      {kStartCells + " X\n1. f5 d6\n2. c3", "f5 d6 c3"},
      {"fen " + kStartCells + " X moves\nf5", "\nf5"},
      {ugolki + " moves c3c5", "fen " + ugolki + " moves c3c5"},
      {"position fen " + ugolki, "fen " + ugolki + " moves"},
  });
}

TEST_CASE("a bad position is reported") {
  check_refusals({
      {kStartCells, "game 1, line 1: the board has no side to move"},
      {kStartCells.substr(1) + " X", "game 1, line 1: the board has 63 cells"},
      {"\n" + start_in_rows("\n").substr(9) + "X", "game 1, line 2: the board has 56 cells"},
      {"---Z" + kStartCells.substr(4) + " X", "game 1, line 1: d1 holds 'Z'"},
      {"5bbb/5bbb/8/www5/www5 w", "game 1, line 1: an Ugolki board has 8 ranks"},
      {"fen nothing", "game 1, line 1: what follows 'fen' is not a position"},
      {"fen " + kStartCells + " X moves oops", "game 1, line 1, move 1: 'oops'"},
      {kStartCells + " X; A1:+2;", "game 1, line 1: 'A1': it turns no disc"},
      {kStartCells + " X; F5:+99;", "game 1, line 1: a solution's margin"},
      {kStartCells + " X; F5 +2;", "game 1, line 1: 'F5 +2' is not a solution"},
  });
}

TEST_CASE("OBF gives its solutions") {
  const Game stuck = parse_record(kBeforePass).game;
  RecordReader reader =
      RecordReader::of_text("% problems\n\n" + kStartCells + " X; F5:+0; d3:-2; % easy\n" + kStartCells +
                            " O;\n" + stuck.rules().position_text(stuck.position()) + "; PS:-10;\n");
  const Record first = reader.seek(1);
  CHECK(first.solutions == std::vector<Solution>{{Move::at(37), 0}, {Move::at(19), -2}});
  CHECK(first.preface == "easy");
  CHECK(reader.seek(2).solutions.empty());
  CHECK(reader.seek(3).solutions == std::vector<Solution>{{Move::pass(), -10}});
  for (const auto write : {to_pgn, to_ggf, to_sgf})
    CHECK(parse_record(write(first)).solutions == first.solutions);
}

TEST_CASE("every encoding and line ending reads the same, with the same line numbers") {
  const std::string text = "Title\nc3-d3 Žan 😀\n\na1a8\n";
  const std::u16string wide = u"Title\r\nс3–d3 Žan 😀\r\n\r\na1a8\r\n";
  for (const std::string& bytes :
       {text, "\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n") + '\x1a', replaced(text, "\n", "\r"),
        widened(u'\ufeff' + wide, false), widened(u'\ufeff' + wide, true)}) {
    CHECK_CONTAINS(reading_of(bytes), "c3d3\n!game 2, line 4, move 1");
    CHECK(parse_record(bytes).tags.get("Name") == "Žan 😀");
  }
  CHECK(reading_of("\xEF\xBB\xBF"
                   "f5d6\n\xEF\xBB\xBF"
                   "f5f6\n") == "f5 d6\nf5 f6");
  CHECK_CONTAINS(reading_of(repeated("f5d6\n", 200) + widened(u"f5f6", false)),
                 "line 201: the line holds a zero byte");
}

TEST_CASE("nothing is lost where one block of input ends and the next begins") {
  constexpr std::size_t kGames = 5000;
  for (std::size_t shift = 0; shift < 17; shift += 3) {
    const std::string text = std::string(shift, ' ') + repeated("с3–d3 f6-е6\r\n", kGames) + "a1a8";
    CHECK(reading_of(text).starts_with(repeated("c3d3 f6e6\n", kGames) + "!game 5001, line 5001,"));
  }
}

TEST_CASE("input that holds no game is refused as a whole") {
  const auto error_for = [](const std::string& text) { return error_from([&] { parse_record(text); }); };
  CHECK_CONTAINS(error_for(""), "bad-file: it holds no game");
  CHECK_CONTAINS(error_for("Dear Ann,\nhow are you?\n"), "bad-file: it holds no game");
  CHECK_CONTAINS(error_for(std::string(1000, '\0')), "neither text nor a WTHOR base");
  CHECK_CONTAINS(error_for(std::string("\x1f\x8b\x08\0\0\0\0\0\0\3 packed bytes", 23)), "unpack it");
  CHECK_CONTAINS(error_from([] { RecordReader::of_text("f5\nd3").seek(3); }),
                 "no game 3; the games are numbered from 1 to 2");
}

TEST_CASE("a game over the size limit is skipped, in each form") {
  const std::string filler(kMaxGameBytes + 1, 'z');
  for (const Case& each :
       std::vector<Case>{{"f5 " + filler + "\n", "f5f6"},
                         {"[Event \"a\"]\n1. f5 {" + filler + "}\n", "[Event \"b\"]\n1. f5 f6"},
                         {"(;GM[2]C[" + filler + "])", "(;GM[2];B[f5];W[f6])"}}) {
    CHECK(reading_of(each.text + each.expected)
              .ends_with("the game is over the limit of 16 MiB of text\nf5 f6"));
  }
}
