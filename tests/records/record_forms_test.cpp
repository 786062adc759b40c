// PGN, GGF, SGF and WTHOR.
#include "base/files.h"
#include "records/readings.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"

using namespace cornerstone;
using namespace cornerstone::records;
using namespace cornerstone::test;

namespace {

const std::string kGgfStart =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
const std::string kXBoardTags =
    "[Variant \"ugolki\"]\n[FEN \"5www/5www/5www/8/8/WWW5/WWW5/WWW5 w - - 0 1\"]\n";

const std::vector<std::string> kAwkwardTexts = {"O'Neil \"Ace\" [x] {y} (z)",
                                                "ends in \\",
                                                "\"]",
                                                "two\nlines\n[Event \"x\"]",
                                                "(;GM[2]) ;)",
                                                " padded ",
                                                "\\x41 \\n",
                                                "Žan Иван",
                                                "<b>&amp;"};

void check_same(const Record& read, const Record& written) {
  CHECK(read.game.rules().settings_text() == written.game.rules().settings_text());
  CHECK(read.game.start() == written.game.start());
  CHECK(read.game.moves() == written.game.moves());
  CHECK(read.preface == written.preface);
  CHECK(read.comments == written.comments);
  for (const Tag& tag : written.tags) CHECK(read.tags.get(tag.name) == tag.value);
}

// Some are set up, some are unfinished, and all carry awkward text.
Record random_record(const RulesPtr& rules, Random& random) {
  const Game whole = random_game(rules, random, random.chance(30) ? 20 : 150);
  const std::size_t skipped = random.chance(40) ? 1 + random.below(5) : 0;
  Record record{Game(rules, rules->parse_position(rules->position_text(whole.position_before(skipped))))};
  record.preface = random.pick(kAwkwardTexts);
  for (std::size_t i = skipped; i < whole.moves().size(); ++i) {
    record.game.play(whole.moves()[i]);
    if (random.chance(10)) record.add_comment(random.pick(kAwkwardTexts));
  }
  for (const char* name : {"Event", "White", "Black", "MyOwnTag", "KM"})
    record.tags.set(name, random.pick(kAwkwardTexts));
  return record;
}

std::string wthor_game(std::string_view moves, int black_discs) {
  std::string bytes = {1, 0, 0, 0, 1, 0, static_cast<char>(black_discs), 32};
  for (const std::string_view move : split_words(moves))
    bytes += static_cast<char>(10 * (move[1] - '0') + move[0] - 'a' + 1);
  bytes.resize(68);
  return bytes;
}

std::string wthor_header(char games, char names = 0, char size = 8) {
  return {20, 25, 1, 1, games, 0, 0, 0, names, 0, '\xe9', 7, size, 0, 24, 0};
}

std::string with_padding(std::string name, std::size_t size) {
  name.resize(size);
  return name;
}

}  // namespace

TEST_CASE("every form gives back what was written") {
  Random random(7);
  const std::vector<RulesPtr> all_rules = {
      make_rules(reversi::kKind), make_rules(reversi::kKind, "start parallel first white tie second"),
      make_rules(ugolki::kKind), make_rules(ugolki::kKind, "12 40off first black limit 60 mirror off")};
  for (int round = 0; round < 120; ++round) {
    const Record record = random_record(all_rules[round % all_rules.size()], random);
    const std::string pgn = to_pgn(record);
    INFO(pgn);
    check_same(parse_record(pgn, make_rules(record.game.kind())), record);
    CHECK(parse_record(pgn).tags == record.tags);
    CHECK(to_pgn(parse_record(pgn)) == pgn);
    CHECK(reading_of(to_move_list(record), record.game.shared_rules()) == trim(to_move_list(record)));
    if (record.game.kind() == ugolki::kKind) continue;
    for (const auto write : {to_ggf, to_sgf}) {
      INFO(write(record));
      Record expected = record;
      for (const char* name : {"Event", "White", "Black"}) {
        if (write == to_sgf) expected.tags.set(name, replaced(std::string(record.tags.get(name)), "\n", " "));
      }
      check_same(parse_record(write(record)), expected);
      CHECK(parse_record(write(record)).result() == record.result());
    }
    CHECK(to_ggf(record).find('\n') == to_ggf(record).size() - 1);
  }
}

TEST_CASE("the written forms are these") {
  Record record = parse_record(kBeforePass + " e3");
  record.tags.set("Black", "Ann");
  record.add_comment("good");
  CHECK(to_pgn(record) ==
        "[Event \"?\"]\n[Black \"Ann\"]\n[Result \"*\"]\n[Variant \"reversi\"]\n"
        "[Rules \"start diagonal first black tie draw\"]\n[CornerstoneFormat \"1\"]\n\n"
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 {good} *\n\n");
  CHECK(to_ggf(record) == "(;GM[Othello]PB[Ann]TY[8]RE[?]" + kGgfStart +
                              "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3]CO[good];)\n");
  CHECK(
      to_sgf(record) ==
      "(;GM[2]FF[4]CA[UTF-8]SZ[8]PB[Ann]\n;B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];W[ec]C[good])\n");
  CHECK_CONTAINS(error_from([] { to_ggf(parse_record("b3d3")); }), "GGF cannot hold an Ugolki game");
  CHECK_CONTAINS(error_from([] { to_sgf(parse_record("b3d3")); }), "SGF cannot hold an Ugolki game");
}

TEST_CASE("a declared result survives") {
  for (const Result& result :
       std::vector<Result>{{Side::white}, {Side::black}, {}, {Side::white, 4}, {Side::black, 22.87}}) {
    for (const std::string& moves : {std::string("f5"), kWipeOut, std::string("b3d3")}) {
      Record record = parse_record(moves);
      record.declare(result);
      if (record.game.is_over()) record.tags.set("Termination", "adjudication");
      INFO(to_pgn(record));
      CHECK(parse_record(to_pgn(record)).declared == record.declared);
      if (record.game.kind() == ugolki::kKind) continue;
      CHECK(parse_record(to_sgf(record)).declared == record.declared);
      CHECK(parse_record(to_ggf(record)).result()->winner == result.winner);
    }
  }
}

TEST_CASE("a game that was lost off the board has each form's mark, and never gains a margin") {
  struct Ending {
    std::string tags, pgn, sgf, ggf;
  };
  for (const Ending& ending : std::vector<Ending>{
           {R"([Termination "time forfeit"])", "time forfeit", "RE[W+T]", ":t]"},
           {R"([Termination "time"])", "time forfeit", "RE[W+T]", ":t]"},
           {R"([Termination "resignation"])", "resignation", "RE[W+R]", ":r]"},
           {R"([Termination "normal"][TerminationDetails "resignation"])", "normal", "RE[W+R]", ":r]"},
           {R"([Termination "illegal-move"])", "rules infraction", "RE[W+F]", ":r]"},
           {R"([Termination "abandoned"][TerminationDetails "crash"])", "abandoned", "RE[W+F]", ":r]"},
           {R"([Termination "adjudicated"])", "adjudication", "RE[W+]", "RE[-1.000]"}}) {
    const Record record = parse_record(ending.tags + "\n1. f5 0-1");
    CHECK_CONTAINS(to_sgf(record), ending.sgf);
    CHECK_CONTAINS(to_ggf(record), ending.ggf);
    CHECK(!contains(to_ggf(record), "64"));
    for (const auto write : {to_pgn, to_ggf, to_sgf}) {
      const std::string pgn = to_pgn(parse_record(write(record)));
      CHECK_CONTAINS(pgn, "[Termination \"" + ending.pgn + "\"]");
      CHECK_CONTAINS(pgn, "[Result \"0-1\"]\n[Variant");
    }
  }
  for (const char* text : {"(;GM[Othello]RE[-64.00:t]B[f5];)", "(;GM[2]RE[W+Time];B[fe])"})
    CHECK_CONTAINS(to_pgn(parse_record(text)), "[Termination \"time forfeit\"]\n[Result \"0-1\"]");
  CHECK_CONTAINS(to_sgf(parse_record("(;GM[Othello]RE[-12:t]B[f5];)")), "RE[W+T]");
}

TEST_CASE("SGF keeps to its standard in dates, lists and names") {
  const auto sgf_of = [](const std::string& text) {
    return to_sgf(parse_record(to_pgn(parse_record(text))));
  };
  for (const std::string date : {"????.??.??", "12/06/2026", "last spring"}) {
    const std::string sgf = sgf_of("[Date \"" + date + "\"]\nf5");
    CHECK(!contains(sgf, "DT["));
    CHECK(parse_record(sgf).tags.get("Date") == date);
  }
  CHECK_FALSE(contains(sgf_of("(;GM[2]DT[2020-02-31])"), "DT["));
  CHECK_CONTAINS(sgf_of("(;GM[2]DT[2026-12-26,27])"), "DT[2026-12-26,27]");
  CHECK_CONTAINS(sgf_of("(;GM[2]TR[aa][bb]GN[a; b])"), "TR[aa][bb]GN[a; b]");
  CHECK_CONTAINS(sgf_of("(;GM[2];B[fe]C[good]LB[aa:x][bb:y])"), ";B[fe]LB[aa:x][bb:y]C[good]");
  CHECK_CONTAINS(sgf_of("(;GM[2]PB[Ann\nLee])"), "PB[Ann Lee]");
}

TEST_CASE("GGS's type of game survives every form") {
  for (const auto write : {to_pgn, to_ggf, to_sgf})
    CHECK_CONTAINS(to_ggf(parse_record(write(parse_record("(;GM[Othello]TY[s8r18]B[f5];)")))),
                   "]TY[s8r18]RE");
}

TEST_CASE("no margin changes the winner on the way through a form") {
  const std::vector<std::pair<std::string, std::optional<Side>>> games = {
      {"(;GM[2]RE[W+0.0001])", Side::white},
      {R"([Result "0-1"][ResultMargin "0"])", Side::white},
      {R"([Result "1/2-1/2"][ResultMargin "3"])", std::nullopt},
      {"(;GM[2]RULES[tie second]AE[aa:hh])", Side::white},
      {"(;GM[2]RULES[tie second]AE[aa:hh]TAG[Termination:agreement]RE[Draw])", std::nullopt}};
  for (const auto& [text, winner] : games) {
    for (const auto write : {to_pgn, to_ggf, to_sgf}) {
      const std::string written = write(parse_record(text));
      INFO(written);
      CHECK(parse_record(written).result().value().winner == winner);
    }
  }
}

TEST_CASE("any number of tags survives every form, and one that is given twice keeps both values") {
  const std::size_t count = GENERATE(3, 22, 23, 255, 5000);
  std::string text = "[Variant \"reversi\"]\n";
  for (std::size_t i = 0; i < count; ++i)
    text += "[Tag" + std::to_string(i) + " \"" + std::to_string(i) + "\"]\n";
  const Record record =
      parse_record(text + "[Result \"1-0\"]\n[TAG1 \"1\"]\n[TAG2 \"again\"]\n[Last \"z\"]\n1. f5");
  CHECK(record.tags.size() == count + 1);
  CHECK(record.tags.get("tag1") == "1");
  CHECK(record.tags.get("tag2") == "2; again");
  CHECK(record.tags.get("last") == "z");
  CHECK(!record.tags.has("Result"));
  for (const auto write : {to_pgn, to_ggf, to_sgf}) check_same(parse_record(write(record)), record);
}

TEST_CASE("a tag does not turn a game into anti-Reversi") {
  Record record = parse_record("f5");
  for (const char* type : {"final", "8\n", "8\x1a", "8\xa0", "8r20"}) {
    record.tags.set("TY", type);
    CHECK(parse_record(to_ggf(record)).tags.get("TY") == type);
    CHECK(parse_record(to_sgf(record)).tags.has("TY"));
  }
}

TEST_CASE("results are read as their writers meant them") {
  const auto result_of = [](const std::string& text) { return parse_record(text).declared; };
  CHECK(result_of("[Result \"34-30\"]\n1. f5") == Result{Side::black, 4});
  CHECK(result_of("[Event \"x\"]\n1. f5 0-1") == Result{Side::white});
  CHECK(result_of("[Event \"x\"]\n1. b3d3 0-1") == Result{Side::black});
  CHECK(result_of("[Result \"½–½\"]\n1. f5") == Result{});
  CHECK(result_of("(;GM[Othello]RE[-2.50:t]B[f5];)") == Result{Side::white, 2.5});
  CHECK(result_of("(;GM[2]RE[W+Resign];B[f5])") == Result{Side::white});
  CHECK(parse_record("(;GM[2]RE[W+Resign];B[f5])").tags.get("Termination") == "resignation");
  CHECK(parse_record("[Result \"adjourned\"]\n1. f5").tags.get("OriginalResult") == "adjourned");
  for (const std::string stated : {"64-0", "13-0", "1-0", "0-1"}) {
    CHECK(!result_of("[Result \"" + stated + "\"]\n" + kWipeOut));
  }
}

TEST_CASE("PGN reads the same however it is laid out") {
  const std::string two = "f5 d6 c3\nf5 f6";
  for (const char* text : {
           "[Event \"a\"]\n\n1. f5 d6 2. c3 *\n\n[Event \"b\"]\n\n1. f5 f6 34-30\n",
           "[Event \"a\"]\n1. F5 D6\n2. C3\n[Event \"b\"]\n1. F5 F6",
           "Club night\n\n[event \"a\"]\n\n[BLACK \"x\"]\n\n1.f5 d6\n\n2.с3\n\nRound two\n[event \"b\"] 1.f5 "
           "1...f6\n\nThe end",
           "[Event \"a\"][Site \"b\"] 1. f5 d6 2. c3 1-0 [Event “b”] f5f6",
           "[Event \"a\"]\n%ignored\n{x\n[y]} 1. f5! (1. d3 {)} (1. c4)) d6 $2 ; f4\n2. c3 *\n[Event "
           "\"b\"]\nf5, f6",
       }) {
    INFO(text);
    CHECK(reading_of(text) == two);
  }
  CHECK(reading_of("[Event \"a\"]\n\n[Event \"b\"]\n1. f5") == "\nf5");
  const Record record =
      parse_record("[White \"René \"Ace\" [FR]\"]\r\n[Site \"C:\\games\\\"]\r\n1. f5 { good } (1. d3) d6");
  CHECK(record.tags.get("white") == "René \"Ace\" [FR]");
  CHECK(record.tags.get("Site") == "C:\\games\\");
  CHECK(record.comment(0) == "good (1. d3)");
}

TEST_CASE("a bad PGN game is reported, and the next is read") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[Event \"a\"]\n1. f5 d6\n2. a1 d3\n", "line 3, move 3: 'a1'"},
      {"[Event \"a\"]\n1. f5 {open\n", "line 2: { is never closed"},
      {"[Event \"a\"]\n[Black Ann]\n[White \"b\"]\n1. f5\n", "line 2: '[Black Ann]' is not a tag"},
      {"[Variant \"crazyhouse\"]\n1. e4\n", "line 1: the variant is 'crazyhouse'"},
      {"[Variant \"ugolki\"]\n[Rules \"13\"]\n*\n", "line 1: Ugolki has no setting '13'"},
      {"[FEN \"none\"]\n1. f5\n", "line 1: 'none' is not a position"},
      {"[CornerstoneFormat \"2\"]\n1. f5 *\n", "line 1: the game is saved in format '2'"},
      {"[CornerstoneFormat \"1\"]\n1. f5 d6\n", "line 2: the game has no closing result"},

  };
  for (const auto& [text, problem] : cases) {
    const std::string reading = reading_of(text + "[Event \"next\"]\n1. f5 f6");
    CHECK_CONTAINS(reading, "!game 1, " + problem);
    CHECK(reading.substr(reading.find('\n')) == "\nf5 f6");
  }
}

TEST_CASE("a saved game that is cut short never passes for a whole one") {
  const std::string pgn = to_pgn(parse_record("b3d3 f6e6 c2d2 g7e7"));
  for (std::size_t size = pgn.find("[CornerstoneFormat") + 1; size < pgn.rfind('*'); ++size) {
    CHECK(reading_of(pgn.substr(0, size)).starts_with('!'));
  }
}

TEST_CASE("XBoard's short moves are resolved, or named as ambiguous") {
  CHECK(reading_of(kXBoardTags + "{. W w}\n1. Wb1d1 Wg7e7 2. Wab1 W6g7 3. Wd3 Wfe6 1/2-1/2") ==
        "b1d1 g7e7 a1b1 g6g7 c3d3 f6e6");
  CHECK_CONTAINS(reading_of(kXBoardTags + "1. Wb1d1 Wg7e7\n2. Wb1"),
                 "line 4, move 3: 'Wb1' is ambiguous; it could be any of a1b1 b2b1 c1b1");
  CHECK_CONTAINS(reading_of(kXBoardTags + "1. Wh1"), "'Wh1': no legal move fits it");
  CHECK(reading_of("[FEN \"4wwww/4wwww/4wwww/8/8/WWWW4/WWWW4/WWWW4 b - - 0 1\"]") ==
        "fen 4bbbb/4bbbb/4bbbb/8/8/wwww4/wwww4/wwww4 b 0 moves");
}

TEST_CASE("GGF") {
  const std::string game =
      "(;GM[Othello]PB[a]RB[1720]KB[d3/2.0]TY[8]" + kGgfStart + "B[F5/1.5/0.25]W[d6//3]B[c3/-2];)";
  CHECK(reading_of("2 " + game + game + "\n1 " + to_lower(game)) == "f5 d6 c3\nf5 d6 c3\nf5 d6 c3");
  CHECK(parse_record(game).tags.get("BlackElo") == "1720");
  CHECK_CONTAINS(to_ggf(parse_record(to_pgn(parse_record(game)))), "B[f5/1.5/0.25]W[d6//3]B[c3/-2];)");
  CHECK(reading_of("(;GM[Othello]BO[8 " + replaced(kStartCells, "X", "*") + " O]W[e3];)") ==
        "fen " + kStartCells + " O moves e3");

  const std::string to_pass = "(;GM[Othello]" + kGgfStart + "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";
  for (const char* pass : {"B[PA]", "B[pass//1.2]"})
    CHECK(parse_record(to_pass + pass + ";)").game.position().turn == Side::white);
  CHECK(reading_of(to_pass + "W[e3];)") == kBeforePass + " e3");
  CHECK_CONTAINS(reading_of(to_pass + "B[e3];)"), "move 9: 'e3': black has no move and must pass");
}

TEST_CASE("SGF") {
  CHECK(reading_of("(;GM[2]FF[4]\nSZ[8]\n;B[cd];W[ec])") == "c4 e3");
  CHECK(reading_of("(\n;FF[4]GM[2]AB[d5][e4]AW[d4][e5]PL[B]\n(;B[f5];W[d6]))") == "f5 d6");
  CHECK(reading_of("(;GM[2]AddBlack[aa:ba];W[ec])") == "fen XX" + kStartCells.substr(2) + " O moves e3");
  const std::string to_pass = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]";
  for (const char* pass : {"", ";B[]", ";B[tt]", ";B[PA]"})
    CHECK(reading_of(to_pass + pass + ";W[e3])") == kBeforePass + " e3");

  const Record branched = parse_record("(;GM[2];B[fe](;W[df]C[a\\]\\\nb];B[cc])(;W[ff](;B[ef])))");
  CHECK(to_move_list(branched) == "f5 d6 c3\n");
  CHECK(branched.comment(1) == "a]b");
  CHECK(branched.tags.get("VariationsLeftOut") == "2");
  CHECK(reading_of("(;GM[2]" + repeated("(", 200'000) + ";B[fe]" + repeated(")", 200'001)) == "f5");
}

TEST_CASE("a bad GGF or SGF game is reported, and the next is read") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[A2];)", "line 1: the board is 4x4"},
      {"(;GM[2]SZ[10];B[ed])", "line 1: the board is 10x10"},
      {"(;GM[1]SZ[19];B[dd])", "line 1: the game is Go"},
      {"(;GM[Othello]TY[8a]B[f5];)", "line 1: the type '8a' is anti-Reversi"},
      {"(;GM[Othello]BO[8 --- *];)", "line 1: in BO[]"},
      {"(;GM[Othello]B[f5]\nB[d6];)", "line 2, move 2: 'd6': it is white's turn"},
      {"(;GM[Othello]B[f5]W[PA];)", "line 1, move 2: 'pass': white may not pass"},
      {"(;GM[2];B[zz])", "line 1, move 1: 'zz' is not a square"},
      {"(;GM[2];B[fe];AB[aa])", "line 1: AB[] comes after a move"},
      {"(;GM[Othello]B[f5]", "line 1: the game is cut short"},
      {"(;GM[Othello]B[f5]W[d", "line 1: the game is cut short"},
      {"(;GM[Othello]B[f5] 12 W[d6];)", "line 1: expected a property"},
  };
  for (const auto& [text, problem] : cases) {
    const std::string reading = reading_of(text + "\n(;GM[Othello]B[f5]W[f6];)");
    CHECK_CONTAINS(reading, "!game 1, " + problem);
    CHECK(reading.substr(reading.find('\n')) == "\nf5 f6");
  }
}

TEST_CASE("WTHOR") {
  const ScratchFolder folder;
  const std::string games =
      wthor_game(kWipeOut, 64) + wthor_game("f5 a1", 30) + wthor_game(kBeforePass + " e3", 20);
  const std::filesystem::path path =
      path_from_text(folder.write("база.wtb", wthor_header(4) + games + "cut"));
  const std::string reading = reading_of(RecordReader(path));
  CHECK(reading.starts_with(kWipeOut + "\n!game 2, move 2: 'a1'"));
  CHECK(reading.ends_with(kBeforePass +
                          " e3\n!game 4: the file is cut short after 3 games; its header counts 4"));
  CHECK(read_record(path).tags.get("White") == "#1");
  CHECK(!read_record(path).declared);
  CHECK(read_record(path, 3).declared == Result{Side::white, 24});

  const std::string players = folder.write(
      "WTHOR.JOU", wthor_header(0, 2, 0) + with_padding("Ann", 20) + with_padding("Ren\xe9", 20));
  folder.write("wthor.trn", wthor_header(0, 2, 0) + with_padding("Other", 26) + with_padding("Open", 26));
  CHECK_CONTAINS(to_pgn(read_record(path)),
                 "[Event \"Open\"]\n[Date \"2025.??.??\"]\n[Black \"Ann\"]\n[White \"René\"]");
  CHECK_CONTAINS(error_from([&] { read_record(players); }), "WTHOR.JOU': it is a WTHOR list of names");
  CHECK_CONTAINS(error_from([&] { parse_record(wthor_header(1, 0, 10) + games); }), "the board is 10x10");
}

TEST_CASE("an unfinished game in Edax's WTHOR has no result") {
  const std::string game = wthor_game("f5 d6", 225).replace(10, 58, 58, '\x5c');
  CHECK(reading_of(wthor_header(1) + game) == "f5 d6");
  CHECK(!parse_record(wthor_header(1) + game).result());
}

TEST_CASE("a header with no date is WTHOR's only if a game follows it") {
  const std::string undated = wthor_header(1).replace(0, 4, 4, '\0');
  CHECK(reading_of(undated + wthor_game(kWipeOut, 64)) == kWipeOut);
  CHECK_CONTAINS(error_from([] { read_record(program()); }), "neither text nor a WTHOR base");
}

TEST_CASE("a damaged file gives problems or sound records, and reading it ends") {
  Random random(11);
  const Record record = random_record(make_rules(reversi::kKind), random);
  const std::vector<std::string> seeds = {to_pgn(record),
                                          to_ggf(record),
                                          to_sgf(record),
                                          "Title: " + to_move_list(record) + kStartCells + " X; F5:+0;\n",
                                          kXBoardTags + "1. Wb1d1 Wg7e7 2. Wab1 b3-d3",
                                          wthor_header(1) + wthor_game(kWipeOut, 64)};
  const std::string marks = "[](){};\"\\\n -/:.1aX\xd1\xff";
  int records_read = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = random.pick(seeds) + random.pick(seeds);
    for (int edits = 1 + random.below(4); edits > 0; --edits) {
      text.replace(random.below(text.size() + 1), random.below(random.chance(20) ? 200 : 2), 1,
                   random.pick(marks));
    }
    INFO(text);
    const std::string error = error_from([&] {
      RecordReader reader = RecordReader::of_text(text);
      while (const std::optional<Entry> entry = reader.next()) {
        if (!entry->record) continue;
        ++records_read;
        if (parse_record(to_pgn(*entry->record)).game.moves() != entry->record->game.moves())
          FAIL("moves differ");
      }
    });
    if (error != "no error") CHECK((error.starts_with("bad-file: it ") || contains(error, "10x10")));
  }
  CHECK(records_read > 1000);
}
