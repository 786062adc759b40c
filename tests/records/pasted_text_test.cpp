// What players paste: tables, JSON, links, and games among other text.
#include "base/files.h"
#include "core/notation.h"
#include "games/reversi/module.h"
#include "records/readings.h"
#include "support/catch.h"
#include "support/paths.h"

using namespace cornerstone;
using namespace cornerstone::records;
using namespace cornerstone::test;

namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

void check_each(const Pairs& cases) {
  for (const auto& [text, expected] : cases) {
    INFO(text);
    CHECK(reading_of(text) == expected);
  }
}

void check_all_read_as(const std::string& expected, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) check_each({{text, expected}});
}

std::string players_of(const std::string& text) {
  std::vector<std::string> pairs;
  RecordReader reader = RecordReader::of_text(text);
  while (const std::optional<Entry> entry = reader.next()) {
    const Tags tags = entry->record.value().tags;
    pairs.push_back(std::string(tags.get("Black")).append("-").append(tags.get("White")));
  }
  return join(pairs);
}

// After f5 d6 c3, so that it is not the same upside down.
const std::string kCells = "------------------X--------XX------OXX-----O--------------------";
const std::string kGgsBoard = "8 -------- -------- --*----- ---**--- ---O**-- ---O---- -------- -------- O";

}  // namespace

TEST_CASE("each sample of another program's file reads as expected") {
  const std::filesystem::path folder = source_dir() / "tests/records/cases";
  const std::string table = read_file(folder / "expected.tsv", 1 << 20);
  const std::vector<std::string_view> rows = split(trim(table), '\n');
  REQUIRE(rows.size() > 20);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> cells = split(row, '\t');
    INFO(row);
    CHECK(replaced(reading_of(RecordReader(folder / cells[0])), "\n", " | ") == cells[1]);
    std::string pgn;
    RecordReader reader(folder / cells[0]);
    while (const std::optional<Entry> entry = reader.next()) pgn += to_pgn(entry->record.value());
    for (const std::string_view tag : split(cells[2], '|')) CHECK_CONTAINS(pgn, std::string(trim(tag)));
  }
}

TEST_CASE("moves are found among other text") {
  check_all_read_as("f5 d6 c3 d3", {"https://example.org/b2/view?id=4f3a-a1b2-9c&moves=f5d6c3d3&ply=2",
                                    "http://example.org/#F5D6C3D3",
                                    "see www.example.org/game/f5d6c3d3/ for more",
                                    "https://example.org/?m=f5%20d6%2Cc3+d3&lang=en",
                                    "https://example.org/a1f09c/f5-d6-c3-d3",
                                    "moves=f5d6c3d3",
                                    "Transcript:f5d6c3d3",
                                    "棋譜f5d6c3d3",
                                    "Ann vs Bob f5 d6 c3 d3",
                                    "Room B2: f5d6c3d3",
                                    "[f5, d6, c3, d3]",
                                    "['f5', 'd6', 'c3', 'd3']",
                                    "<td>f5d6c3d3</td>",
                                    "f5/d6/c3/d3",
                                    "f5 / d6 / c3 / d3",
                                    "f5_d6_c3_d3",
                                    "f5.d6.c3.d3",
                                    "f5:d6:c3:d3",
                                    "f5 > d6 > c3 > d3",
                                    "f5->d6->c3->d3",
                                    "f5、d6、c3、d3",
                                    "f5・d6・c3・d3",
                                    "●f5 ○d6 ●c3 ○d3",
                                    "黒f5 白d6 黒c3 白d3",
                                    "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3",
                                    "1. Black f5, White d6\n2. Black c3, White d3",
                                    "B f5 W d6 B c3 W d3",
                                    "Bf5 Wd6 Bc3 Wd3",
                                    "1. Bf5 Wd6\n2. Bc3 Wd3",
                                    "Bf5Wd6Bc3Wd3",
                                    "f5 (0.0) d6 (-1.5) c3 d3"});
  check_all_read_as(
      "c3d3 f6e6 b3b4",
      {"c3-d3/f6-e6/b3-b4", "Beli: c3-d3\nČrni: f6-e6\nBeli: b3-b4", "Ann: c3-d3\nBob: f6-e6\nAnn: b3-b4",
       "1. Белые: с3-d3 Чёрные: f6-е6\n2. Белые: b3-b4", "https://example.org/?g=c3d3_f6e6_b3b4"});
  for (const std::string sign : {" -> ", ">", " => ", " to ", "x", " x ", "×"})
    check_each({{replaced("1. b3_d3 f6_e6 2. c3_c4", "_", sign), "b3d3 f6e6 c3c4"}});
  check_each({{"Wb1d1 Wg7e7 Wcc4", "b1d1 g7e7 c3c4"}});
  CHECK(parse_record("f5 d6 (f4) c3").comment(1) == "(f4)");
  CHECK(parse_record("f5d6 Rose (A12)").tags.get("Name") == "Rose (A12)");
  check_each({{"Tiger: f5d6\nRose: c4e3", "f5 d6\nc4 e3"}, {"1,f5d6\n2,c4e3", "f5 d6\nc4 e3"}});
}

TEST_CASE("a whole game is read whatever parts its moves, and whatever stands before it") {
  for (const GameKind kind : all_games()) {
    Game game(make_rules(kind));
    std::vector<std::string> moves;
    for (std::size_t ply = 0; ply < 60 && !game.is_over(); ++ply) {
      const std::vector<Move> legal = game.rules().legal_moves(game.position());
      const Move move = legal[ply * 7 % legal.size()];
      if (!move.is_pass()) moves.push_back(move_text(move));
      game.play(move);
    }
    for (const char* separator : {"/", "_", ".", "+", "、"}) {
      for (const std::string before :
           {"", "Game #3: ", "Ann vs Bob ", "対局：", "https://example.org/b?id=7&m="})
        check_each({{before + join(moves, separator), join(moves)}});
    }
  }
  check_all_read_as("f5 d6 c3",
                    {"+F5-D6+C3: +12 10", "https://example.org/?q=%7B%22m%22%3A%22f5%2Dd6%2Dc3%22%7D"});
  check_each({{"+F5-D6+C3-D3: +12 10", "f5 d6 c3 d3"}});
}

TEST_CASE("a last move is read after any word for a pass, however the moves are parted") {
  for (const char* separator : {"/", "_", ".", "-", "+", " "}) {
    for (const std::string pass : {"pass", "passe", "skip", "пас", "パス"}) {
      const std::string moves = kBeforePass + ' ' + pass + " e3";
      check_each({{join(split_words(moves), separator), kBeforePass + " e3"}});
    }
  }
}

TEST_CASE("lines that each end in a move are one game if they open legally") {
  const std::string turns = "Player 1: f5\nPlayer 2: d6\nPlayer 1: c3\nPlayer 2: d3\n";
  check_all_read_as("f5 d6 c3 d3", {turns, "1. Negras f5\n1. Blancas d6\n2. Negras c3\n2. Blancas d3",
                                    "Ann plays f5 (1 s)\nBob plays d6\nAnn plays c3\nBob plays d3",
                                    "Black: f5 (1 s)\nWhite: d6 (2 s)\nBlack: c3 (1 s)\nWhite: d3"});
  check_all_read_as("c3d3 f6e6 b3b4", {"Ann plays c3-d3\nBob plays f6-e6\nAnn plays b3-b4",
                                       "1. Белые c3-d3\n1. Чёрные f6-e6\n2. Белые b3-b4"});
  check_each({{"c4e3\n" + turns + '\n' + turns, "c4 e3\nf5 d6 c3 d3\nf5 d6 c3 d3"},
              {"First move: f5\nBest reply: d6\nc4e3\nLast move: e3", "c4 e3"},
              {"Corner: a1\nCorner: h1\nCorner: h8\nc4e3", "c4 e3"},
              {"Game 1: c3d3\nf6e6\nGame 2: b3b4\ng6g5", "c3d3 f6e6\nb3b4 g6g5"},
              {"A: f5f6\nB: e6f4\nC: c4c3", "f5 f6\ne6 f4\nc4 c3"}});
  check_each({{"b3b4\ng6g5 (Ann)\n\na3a4\ng7e7 (Bob)", "b3b4 g6g5\na3a4 g7e7"}});
  CHECK(reading_of(turns + "Player 1: a1").starts_with("!game 1, line 5, move 5: 'a1'"));
  CHECK(parse_record("Ann: f5 (1 s)\nBob: d6\nAnn: c3").comment(0) == "(1 s)");
}

TEST_CASE("any word is a pass where one is forced, and nowhere else") {
  for (const char* pass :
       {" パス ", "パス", " пас ", " (no move) ", " passe ", "xx", " P ", " **", " skips 6. ", " ход\n"})
    check_each({{kBeforePass + pass + "e3", kBeforePass + " e3"}});
  for (const char* passes : {"PAPA", "passpass", "----", " pa pa"})
    check_each({{replaced(kWipeOut, " ", "") + passes, kWipeOut}});
  CHECK(reading_of("[Event \"a\"]\n" + kBeforePass + " пас e3") == kBeforePass + " e3");
  CHECK_CONTAINS(reading_of("f5 d6 パス c3"), "!game 1, line 1, move 3: 'パス'");
  CHECK_CONTAINS(reading_of(kBeforePass + " e9"), "!game 1, line 1, move 9: 'e9'");
}

TEST_CASE("a slip among other text is reported, and in the words of the game that is evidently meant") {
  for (const auto& [text, problem] :
       Pairs{{"https://example.org/?moves=f5d6c3a1", "move 4: 'a1': it turns no disc"},
             {"https://example.org/?moves=f5d6c3d9", "move 4: 'd9'"},
             {"c4c3/b4a9", "move 3: 'b4'"},

             {"Game: f5 d6 zz d3 c4", "move 3: 'zz': not a Reversi move"},
             {"Link: f4d6c3d3", "move 1: 'f4': it turns no disc"},
             {"d3-d8 f6-e6", "move 1: 'd3-d8': there is no man on d3"}}) {
    CHECK_CONTAINS(reading_of(text), "!game 1, line 1, " + problem);
  }
}

TEST_CASE("a board is found among other text, and the right way up") {
  const std::string board = "fen " + kCells + " O moves";
  check_all_read_as(
      board,
      {kGgsBoard, "[" + kGgsBoard + "]", "BO[" + kGgsBoard + "]", "8 " + kCells + " O", "9 " + kCells + " O",
       "18. " + kCells + " O", "Problem 8: " + kCells + " O", "problem b;" + kCells + ";w;",
       "a1;" + kCells + ";O;", "p,\"" + kCells + " O\"", kCells + " O; --:-127;",
       "https://example.org/?board=" + kCells + "&turn=O&v=2", kCells + "\tTurn: white",
       "|1 --------\n|2 --------\n|3 --*-----\n|4 ---**---\n|5 ---O**--\n|6 ---O----\n|7 --------\n|8 "
       "--------\n|\n|O to move",
       "8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 2",
       "8 --------\n--------\n--*-----\n---**---\n---O**--\n---O----\n--------\n-------- O",
       "8 --------\n7 --------\n6 ---O----\n5 ---OXX--\n4 ---XX---\n3 --X-----\n2 --------\n1 --------\nO"});
  const auto drawn = [](const std::string& empty) {
    return replaced(replaced(replaced(kCells + " O", "X", "●"), "O", "○"), "-", empty);
  };
  check_all_read_as(board, {drawn("-"), drawn("・"), "Problem 1: " + drawn("·")});
  check_all_read_as(board + " d3 c4",
                    {kCells + " O;D3C4", "name;" + kCells + ";O;d3 c4;", "[" + kGgsBoard + "] d3 c4"});
  check_each({{kCells + " O;D3", board + " d3"},
              {"% " + kCells + " O\nf5", "f5"},
              {"Problem 1: 8/8/4wwww/4wwww/bbbb4/2w5/3bbbbb/8 w 78",
               "fen 8/8/4wwww/4wwww/bbbb4/2w5/3bbbbb/8 w 78 moves"}});
  CHECK(parse_record("Problem 8: " + kCells + " O; D3:+0;").tags.get("Name") == "Problem 8");
  CHECK_CONTAINS(reading_of("Problem 8: " + kCells.substr(1) + " O"), "the board has 63 cells");
}

TEST_CASE("a table with a header has a game in each row") {
  const std::string games = "f5 d6\nc4 e3";
  const std::vector<std::string> with_players = {
      "id,black,white,moves\n1,Ann,Bob,f5d6\n2,Cy,Di,c4e3\n",
      "#;Moves;Black player;White player\r\n#1;f5 d6;Ann;Bob\r\n#2;c4 e3;Cy;Di\r\n;;;\r\n",
      "note\tblack_name\twhite_name\tgame_moves\n\tAnn\tBob\tf5d6\n\n#N/A\tCy\tDi\tc4e3",
      "\tblack\twhite\tmoves\n0\tAnn\tBob\tf5d6\n1\tCy\tDi\tc4e3",
      "| Black | White | Moves |\n|---|---|---|\n| Ann | Bob | f5d6 |\n| Cy | Di | c4e3 |",
      "\"Black\",\"White\",\"Note\",\"Moves\"\n\"Ann\",\"Bob\",\"a \"\"b\"\",\nc3 d3\",\"f5, "
      "d6\"\n\"Cy\",\"Di\",\"\",\"c4, e3\"",
      "Club games\nЧёрные;Белые;Дебют;Партия\nAnn;Bob;A1;f5d6\nCy;Di;C4;c4e3",
      "player1,player2,moves\nAnn,Bob,f5,d6\nplayer1,player2,moves\nCy,Di,c4,e3"};
  for (const std::string& text : with_players) {
    check_each({{text, games}});
    CHECK(players_of(text) == "Ann-Bob Cy-Di");
  }
  CHECK(parse_record(with_players[5]).tags.get("Note") == "a \"b\",\nc3 d3");
  CHECK(parse_record("moves,result\nf5d6,40-24").declared == Result{Side::black, 16});
  check_each({{"name,board,side\na," + kCells + ",O", "fen " + kCells + " O moves"},
              {"fen,moves\n" + kCells + " O,d3c4", "fen " + kCells + " O moves d3 c4"},
              {"moves,final board\nf5d6c3," + kCells, "f5 d6 c3"},
              {"id,moves\n1,\n2,f5f6", "!game 1, line 2: it holds no moves in 'moves'\nf5 f6"},
              {"id,moves\n1,f5d6\n2,#N/A", "f5 d6\n!game 2, line 3: '#N/A' holds no moves"}});
  // These are score sheets of one game, and a title.
  check_all_read_as("f5 d6 c3 d3", {"No,Black,White\n1,f5,d6\n2,c3,d3", "n,moves\n1,f5 d6\n2,c3 d3",
                                    "ply\tmove\n1\tf5\n2\td6\n3\tc3\n4\td3", "Ann, Bob\nf5, d6\nc3, d3"});
}

TEST_CASE("JSON of any shape gives its games") {
  const std::string first = R"({"black":"Ann","white":{"name":"Bob"},"moves":"f5d6"})";
  const std::string second =
      R"({"players":[{"name":"Di","color":"white"},{"name":"Cy","color":"black"}],"moves":["c4","e3"]})";
  for (const std::string& text : {first + '\n' + second, "[\n " + first + ",\n " + second + "\n]",
                                  R"({"count":2,"data":{"games":[)" + first + ',' + second + "]}}",
                                  R"({"id1":)" + first + R"(,"id2":)" + second + '}'}) {
    check_each({{text, "f5 d6\nc4 e3"}});
    CHECK(players_of(text) == "Ann-Bob Cy-Di");
  }
  check_each(
      {{R"(["f5","d6","c3"])", "f5 d6 c3"},
       {R"(["f5d6","f5f6"])", "f5 d6\nf5 f6"},
       {R"({"game":{"moves":["c3-d3","f6-e6"]}})", "c3d3 f6e6"},
       {R"({"moves":[{"from":"c3","to":"d3"},{"to":"e6","from":"f6"}]})", "c3d3 f6e6"},
       {R"({"moves":[{"m":"f5"}]})", "f5"},
       {R"({"log":[{"m":"c4","t":1},{"m":"e3"},{"s":"RESIGN"}]})", "c4 e3"},
       {R"({"moves":"f5d6","transcript":["F5","D6"],"opening":"f5f6"})", "f5 d6"},
       {R"([["Ann","Bob","f5d6"],["Cy","Di","c4e3"]])", "f5 d6\nc4 e3"},
       {R"([{"moves":"f5d6"},{"log":"c4e3"}])", "f5 d6\n!game 2, line 1: it holds no moves in 'moves'"},
       {R"({"moves":"f5d6","moves":"c4e3"})",
        "!game 1, line 1: an object in the JSON that starts here has the same key twice"},
       {R"({"head":"[Event \"a\"]","moves":"f5d6"})", "f5 d6"},
       {R"({"start":")" + kCells + R"(","turn":"white","moves":["d3"]})", "fen " + kCells + " O moves d3"},
       {R"({"black":"Ann"})", "!game 1, line 1: it holds no moves and no board"},
       {"{\"title\":\"Cup\"}\n" + first, "f5 d6"},
       {"{\"a comment\"} f5", "f5"}});
  const std::string after_broken = reading_of(first.substr(0, 30) + '\n' + second);
  CHECK(after_broken.starts_with("!game 1, line 1: the JSON that starts here is broken"));
  CHECK(after_broken.ends_with("\nc4 e3"));
  CHECK_CONTAINS(reading_of(repeated("[", 100'000) + repeated("]", 100'000)), "nested more than 32 deep");
  CHECK_CONTAINS(reading_of("{\"record\":\"a1a2\"}\n" + first), "!game 1");
}

TEST_CASE("a value may be a whole record, and the other values add what it does not say") {
  for (const char* text :
       {R"({"black":"A","white":"Bob","pgn":"[Black \"Ann\"]\n[White \"?\"]\n\n1. f5 d6 *\n"})",
        R"j({"games":[{"white":"Bob","ggf":"(;GM[Othello]PB[Ann]B[f5//1]W[d6];)"}]})j",
        R"j(["(;GM[2]PB[Ann]PW[Bob];B[fe];W[df])"])j",
        "white,pgn\nBob,\"[Black \"\"Ann\"\"]\n\n1. f5 d6 *\""}) {
    check_each({{text, "f5 d6"}});
    CHECK(players_of(text) == "Ann-Bob");
  }
  check_each(
      {{R"({"ggf":"(;GM[Othello]BO[)" + kGgsBoard + R"j(]W[d3];)"})j", "fen " + kCells + " O moves d3"}});
  CHECK(reading_of(R"({"pgn":"[Event \"a\"]\n\n1. f5 a1"})").starts_with("!game 1, line 1, move 2: 'a1'"));
  CHECK_CONTAINS(reading_of(R"({"pgn":"[Event \"a\"]\nf5 *\n[Event \"b\"]\nc4 *"})"),
                 "goes on after its game");
}

TEST_CASE("a value may go on after its board, as a line of a list may") {
  const std::string board = kCells + " O", position = "fen " + board + " moves";
  for (const std::string shape : {"id,moves\n1,@", "id,problem\n1,\"@\"", "[\n \"@\"\n]", R"({"obf":"@"})"}) {
    for (const std::string& value : {board + " d3 c4", board + ";D3C4", position + " d3 c4"})
      check_each({{replaced(shape, "@", value), position + " d3 c4"}});
    for (const std::string& value : {board + ';', board + " # easy", position})
      check_each({{replaced(shape, "@", value), position}});
    CHECK(to_obf(parse_record(replaced(shape, "@", board + "; D3:+2;"))) == board + "; D3:+2;\n");
  }
}

TEST_CASE("every list of games in JSON is read") {
  const auto game = [](const std::string& black, const std::string& moves) {
    return R"({"black":")" + black + R"(","moves":")" + moves + "\"}";
  };
  const std::string two = '[' + game("Ann", "f5d6") + ',' + game("Bob", "f5f6") + ']';
  const std::string one = '[' + game("Cy", "c4e3") + ']';
  for (const std::string shape : {R"({"round1":@,"round2":$})", R"({"rounds":[{"games":@},{"games":$}]})",
                                  R"({"a":{"games":@},"b":{"games":$}})", "[@,$]"}) {
    const std::string text = replaced(replaced(shape, "@", two), "$", one);
    check_each({{text, "f5 d6\nf5 f6\nc4 e3"}});
    CHECK(players_of(text) == "Ann- Bob- Cy-");
  }
  CHECK_CONTAINS(error_from([] { parse_record(R"([{"record":"f5d6c3","lines":["f5f6"]}])"); }),
                 "in 'lines' or in 'record'");
}

TEST_CASE("every GGF game in JSON is read") {
  const auto with_games = [](const std::string& shape) {
    return replaced(replaced(shape, "@", "(;GM[Othello]B[f5]W[d6];)"), "$", "(;GM[Othello]B[c4];)");
  };
  for (const char* shape :
       {R"({"g":"@$"})", R"({"g":"2 @\n$ end"})", R"({"a":"@","b":"$"})", R"({"a":{"g":"@"},"b":{"g":"$"}})",
        R"({"a":["@"],"b":"$"})", R"(["1 @","1 $"])", "{\"g\":\"1 @\"}\n{\"g\":\"$\"}"})
    check_each({{with_games(shape), "f5 d6\nc4"}});
  CHECK(reading_of(with_games(R"({"g":"(;GM[Othello]B[f5 $"})")).ends_with("never closed by ]\nc4"));
  CHECK(reading_of(with_games("[\n \"@\",\n \"$\"")).ends_with("\nf5 d6\nc4"));
  check_each({{with_games(R"([{"moves":"f5f6","note":"as in @"},{"moves":"c4e3"}])"), "f5 f6\nc4 e3"}});
}

TEST_CASE("names beside the moves go with their own game") {
  for (const char* text : {"f5d6\nBlack: Ann\nWhite: Bob\nf5f6\nBlack: Cy\nWhite: Di",
                           "Black: Ann\nWhite: Bob\nf5d6\nBlack: Cy\nWhite: Di\nf5f6",
                           "f5d6\n\nBlack: Ann\nNotes: none\nWhite: Bob\n\nf5f6\n\nBlack: Cy\nWhite: Di\n",
                           "Black: Ann, White: Bob\n\n1. f5 d6\n\nЧёрные: Cy  Белые: Di\n\n1. f5 f6"}) {
    INFO(text);
    CHECK(players_of(text) == "Ann-Bob Cy-Di");
  }
  CHECK(players_of("f5d6\n\nBlack: Cy\nWhite: Di\nf5f6") == "- Cy-Di");
  CHECK(players_of(kWipeOut + "\nBlack: Ann\nWhite: Bob\n" + kWipeOut + "\nBlack: 13\nWhite: 0") ==
        "Ann-Bob -");
}

TEST_CASE("a finished board overrules a stated result, unless the game was lost off the board") {
  const std::string moves = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)";
  for (const std::string& text :
       {kWipeOut + " 20-44", "[Result \"0-1\"]\n" + kWipeOut,
        "[Result \"60-4\"][Termination \"normal\"]\n" + kWipeOut, "(;GM[Othello]RE[-64]" + moves}) {
    CHECK(parse_record(text).result() == Result{Side::black, 64});
    CHECK_CONTAINS(warnings_for(text), "game 1, line 1: the result is given as ");
  }
  CHECK(parse_record(kWipeOut + " 20-44").tags.get("OriginalResult") == "20-44");
  for (const std::string& text : {"[Result \"0-1\"][Termination \"time forfeit\"]\n" + kWipeOut,
                                  "(;GM[Othello]RE[-2:t]" + moves, "(;GM[Othello]KM[66]RE[-2]" + moves}) {
    CHECK(parse_record(text).result().value().winner == Side::white);
    CHECK(warnings_for(text).empty());
  }
  for (const char* text :
       {"(;GM[Othello]RE[+127.000]B[f5];)", "(;GM[2]RE[W+127];B[f5])", "(;GM[2]RE[Void];B[f5])"})
    CHECK(!parse_record(text).result());
}

TEST_CASE("text that can be read two ways brings a warning with its line") {
  CHECK_CONTAINS(warnings_for("f5d6\n\nC4 is what I would play"), "game 2, line 3: this may be prose");
  CHECK_CONTAINS(warnings_for("b3d3 f6e6\nc2d2 g7e7"),
                 "game 1, line 1: the next line was read as a new game");
  CHECK_CONTAINS(warnings_for("1,f5f6\n2,d3c3"), "game 1, line 1: these lines were read as one game");
  CHECK_CONTAINS(reading_of("black,white,moves\nLee, Ann,Bob,f5d6"),
                 "line 2: the row has 4 cells, and the header 3");
  CHECK_CONTAINS(warnings_for("moves,black,white\nf5d6,Bob"), "line 2: the row has 2 cells");
  CHECK_CONTAINS(warnings_for("f5d6\nBlack: Ann\nf5f6"), "line 2: Black stands between two games");
  CHECK_CONTAINS(warnings_for("f5d6\nc4e3\n\nc3d3"), "may be a slip in a list of Reversi");
  CHECK_CONTAINS(reading_of("played: f5 d6 pv: c3 d3"), "moves in two fields");
  CHECK_CONTAINS(reading_of("Ann,f5d6c3,d3c4f4"), "moves in two fields");
  CHECK_CONTAINS(warnings_for("d3e3"), "read as Reversi, but are legal in Ugolki too");
  CHECK(warnings_for("d3e3", Assumed(reversi::kKind)).empty());
  for (const char* text :
       {"f5 # a remark", "f5d6\nf5f6", "f5d6\nd3e3", "1. f5 d6\n2. c4 e3", "1. b3-d3 f6-e6\n2. c2-d2 g7-e7"})
    CHECK(warnings_for(text).empty());
}

TEST_CASE("a variant is refused unless each of its words is known") {
  for (const std::string name : {"XOT", "Othello (xot)", "reversi-8x8"})
    CHECK(reading_of("[Variant \"" + name + "\"]\n1. f5") == "f5");
  for (const std::string name : {"anti-reversi", "othello 10x10"})
    CHECK_CONTAINS(reading_of("[Variant \"" + name + "\"]\n1. f5"), "the variant is");
}

TEST_CASE("dates take each form's spelling") {
  const auto written = [](const std::string& date, Writer write) {
    return write(parse_record("[Date \"" + date + "\"]\nf5"));
  };
  for (const char* date : {"2026.12.06", "2026-12-06", "2026/12/6", "06.12.2026"}) {
    CHECK_CONTAINS(written(date, to_pgn), "[Date \"2026.12.06\"]");
    CHECK_CONTAINS(written(date, to_sgf), "DT[2026-12-06]");
    CHECK_CONTAINS(written(date, to_ggf), "DT[2026.12.06]");
  }
  CHECK_CONTAINS(written("1980", to_pgn), "[Date \"1980.??.??\"]");
  CHECK_CONTAINS(written("1980.??.??", to_sgf), "DT[1980]");
  CHECK_CONTAINS(written("940607137", to_pgn), "[Date \"1999.10.22\"]\n[Time \"15:45:37.GMT\"]");
  CHECK_CONTAINS(to_ggf(parse_record(written("2003.12.15_12:33:18.MST", to_pgn))),
                 "DT[2003.12.15_12:33:18.MST]TY");
  for (const std::string date : {"12/06/2026", "last spring", "2026-12-26,27"})
    CHECK_CONTAINS(written(date, to_pgn), '"' + date + '"');
}

TEST_CASE("our GGF has only short values of GGF's own properties, and loses nothing") {
  Record record = parse_record("e3", make_rules(reversi::kKind, "first white tie second"));
  for (const char* name : {"Event", "Black", "BlackElo", "KM", "TI", "AP"})
    record.tags.set(name, repeated("Ж\\]", 200));
  record.tags.set("Termination", "agreement");
  record.declare({Side::black, 2});
  record.preface = "%cs2 RULES start parallel";
  record.add_comment(repeated("long ", 200));
  const std::string ggf = to_ggf(record);
  for (const std::string_view property : split(std::string_view(ggf).substr(2, ggf.size() - 6), ']')) {
    const auto [name, value] = split_once(property, '[');
    INFO(property);
    CHECK(contains(" GM TY RE BO W CO ", ' ' + std::string(name) + ' '));
    CHECK(value.size() <= 255);
  }
  CHECK_CONTAINS(ggf, "RE[+2.000]");
  Record again = parse_record(ggf);
  CHECK(again.tags.take("TY") == "8");
  CHECK(to_pgn(again) == to_pgn(record));
  CHECK(parse_record("(;GM[Othello]B[f5]CO[well played];)").comment(0) == "well played");
}

TEST_CASE("a line of OBF is written, and is a position") {
  const std::string line = kCells + " O; D3:+0; F4:-2; % easy\n";
  CHECK(to_obf(parse_record(line)) == line);
  CHECK(to_obf(parse_record("f5d6c3")) == kCells + " O;\n");
  CHECK_CONTAINS(error_from([] { to_obf(parse_record("b3d3")); }), "OBF cannot hold a position of Ugolki");
  const RulesPtr rules = make_rules(reversi::kKind);
  CHECK(rules->parse_position(line) == rules->parse_position(kCells + " O"));
  CHECK_CONTAINS(error_from([&] { rules->parse_position(kCells + " O;D3C4"); }), "moves follow the ';'");
}

TEST_CASE("numbers that may stand for a game are never skipped in silence") {
  for (const char* text :
       {"37 43 18 19\nf5d6", "0 0 0 2 1 0 0 0\nf5d6", "0000000810000000 0000001008000000\nf5d6"})
    CHECK_CONTAINS(warnings_for(text), "line 1 holds no moves");
  CHECK_CONTAINS(warnings_for("f5d6\n30-20"), "line 2 holds no moves");
  CHECK(warnings_for("76\n2026-12-26\nf5d6") == "");
  CHECK_CONTAINS(reading_of("{\"board\":[" + repeated("0,", 63) + "-1]}"), "a board in digits");
}

TEST_CASE("a slip at the end of the moves is no name") {
  for (const std::string slip : {"ff44", "fr 1-0", "f 4"})
    CHECK_CONTAINS(reading_of("f5 d6 c3 d3 c4 " + slip), "move 6: '" + slip.substr(0, slip.find(' ')) + "'");
}

TEST_CASE("a field of one move, or a second column of the same name, is a second reading") {
  for (const char* text :
       {R"({"played":"f5","pv":"f5d6c3"})", R"({"g1":"f5d6c3","g2":"d3"})", "id,moves,moves\n1,f5d6,f5f6"})
    CHECK_CONTAINS(error_from([&] { parse_record(text); }), "say which with --moves-field");
}

TEST_CASE("rows that are games are not joined, even where that would be legal") {
  for (const char* text : {"id,moves\n1,f5d6c3\n2,d3c4", "black,game\nAnn,f5d6c3\nCy,d3c4"})
    CHECK_CONTAINS(reading_of(text), "f5 d6 c3\n!game 2, line 3");
  CHECK_CONTAINS(reading_of(R"([{"id":1,"moves":["f5"]},{"id":2,"moves":["d6"]}])"), "f5\n!game 2");
}

TEST_CASE("a short line that may end a game brings a warning") {
  CHECK_CONTAINS(warnings_for("d3 c3 f5 d2 d1 e1 f1 f6 b4 d6\ne6 f4\nf5 d6 c4 g5 c6 d3"), "meant to go on");
  CHECK_CONTAINS(warnings_for("f5 f4 f3 f6\nf7 g7\nc4 c5 c6 b5\ne6 c7 a6"), "were read as one game");
  CHECK_CONTAINS(warnings_for("e6 d6 c5 f4 c6 b7\ne6 d6 c5 b6 b5 f4 d7 b4 f3 d8\nf5 f6"),
                 "could also be meant to go on");
}

TEST_CASE("commas between moves make no header of a title, and no name of a slip") {
  CHECK(reading_of("Spring Cup, 2025\nb1-d1, g7-e7, c1-e1\n\nb2-b4, f7-f5") == "b1d1 g7e7 c1e1\nb2b4 f7f5");
  CHECK_CONTAINS(reading_of("b3d3, f7f5\nc2c4, z7h5"), "'z7h5'");
}

TEST_CASE("a line of JSON that lacks its moves is reported, unless it describes the file") {
  const std::string game = "{\"id\":7,\"moves\":\"f5d6\"}\n", lacking = "{\"id\":8}\n";
  check_each({{game + lacking, "f5 d6\n!game 2, line 2: it holds no moves in 'moves'"},
              {lacking + game, "!game 1, line 1: it holds no moves in 'moves'\nf5 d6"},
              {"{\"version\":2}\n" + game, "f5 d6"}});
}

TEST_CASE("JSON may have its header beside its rows") {
  RecordReader reader = RecordReader::of_text(
      R"({"columns":["black","moves"],"index":[0,1],"data":[["Ann","f5d6c3"],["Cy","f5f6"]]})");
  const Record second = reader.seek(2);
  CHECK(second.tags.get("Black") == "Cy");
  CHECK(to_move_list(second) == "f5 f6\n");
}

TEST_CASE("JSON's values are neither joined nor lost") {
  check_each({{R"(["f5d6c3","d3"])", "f5 d6 c3\nd3"},
              {R"(["f5d6","c4"])", "f5 d6\nc4"},
              {R"(["f5 d6","c3 d3"])", "f5 d6 c3 d3"},
              {R"({"moves":[{"move":"f5"},{"move":null,"best":"d6"}]})", "f5"},
              {R"({"moves":["d3","c3","b3","b2","f5","a3","a1","c1",-1,"e3"]})", kBeforePass + " e3"}});
  CHECK(players_of(R"({"black":["Ann","Cy"],"white":["Bob","Di"],"moves":["f5d6c3","d3"]})") ==
        "Ann-Bob Cy-Di");
  CHECK(players_of(R"({"black":{"0":"Ann","2":"Cy"},"moves":{"0":"f5d6","1":"f5f6","2":"d3c3"}})") ==
        "Ann- - Cy-");
  const std::string two = R"({"black":"Ann","event":"Cup","games":["f5d6","f5f6"]})";
  CHECK(parse_record(two).tags.get("Event") == "Cup");
  CHECK(players_of(two) == "- -");
  CHECK_CONTAINS(warnings_for(two), "'black' could be a tag");
  CHECK_CONTAINS(reading_of(R"({"moves":["f5","d6",18,19]})"), "item 3 of the moves, '18',");
  CHECK_CONTAINS(
      reading_of(
          R"([{"game":1,"move":"f5"},{"game":1,"move":"d6"},{"game":2,"move":"c4"},{"game":2,"move":"d3"}])"),
      "which 'game' tells apart");
}

TEST_CASE("no player gets a colour that another field may deny") {
  const auto black_in = [](const std::string& fields) {
    return std::string(parse_record(R"({"moves":"f5d6",)" + fields + '}').tags.get("Black"));
  };
  const std::string seats = R"("player1":"Bob","player2":"Ann",)";
  CHECK(black_in(seats + R"("winner":"white")") == "Bob");
  for (const char* other :
       {R"("player1_side":"O")", R"("first":"player2")", R"("p1":"white")", R"("p1IsBlack":false)"})
    CHECK(black_in(seats + other) == "");
  CHECK(black_in(R"("players":[{"name":"Bob","plays":"white"},{"name":"Ann","plays":"black"}])") == "Ann");
  CHECK(black_in(R"("black":34,"players":{"black":"Ann"})") == "Ann");
}

TEST_CASE("PGN that was copied from a web page may have no-break spaces") {
  const std::string pgn = to_pgn(parse_record("f5d6"));
  CHECK(to_pgn(parse_record(replaced(pgn, " ", "\u00a0"))) == pgn);
}

TEST_CASE("PGN's games are not joined, and its two results must agree") {
  const std::string tag = "[Result \"1-0\"]\n";
  check_each(
      {{tag + "1. f5 d6 2. c3 d3\n1. c4 e3", "f5 d6 c3 d3\nc4 e3"}, {tag + "1.f5!d6?!2.c3", "f5 d6 c3"}});
  CHECK_CONTAINS(warnings_for(tag + "1. f5 0-1"), "the moves end with 0-1");
  CHECK(warnings_for(tag + "1. f5 40-24") == "");
}
