// Ugolki's layouts and its deadline, wherever a user meets them.
#include "core/images.h"
#include "core/notation.h"
#include "records/reader.h"
#include "records/writer.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

constexpr std::string_view kUprightStart = "5bbb/5bbb/5bbb/5bbb/www5/www5/www5/www5 w 0";

std::string replies_to(const std::string& commands) { return run_cornerstone({"--batch"}, commands).out; }

}  // namespace

TEST_CASE("A layout has a name, and most have a second one") {
  CHECK(replies_to("rules 4X4\nrules triangle\nrules 4x3\nrules 3x4\nrules 3x3\n") ==
        "rules 16 40on first white limit off mirror on\nrules 10 40on first white limit off mirror on\n"
        "rules 12 40on first white limit off mirror on\nrules 3x4 40on first white limit off mirror on\n"
        "rules 9 40on first white limit off mirror on\n");
  CHECK(replies_to("setoption name Men value Triangle\nfen\n") ==
        "fen 4bbbb/5bbb/6bb/7b/w7/ww6/www5/wwww4 w 0\n");
  CHECK(replies_to("setoption name Men value 40off\n").starts_with("error bad-argument"));
}

TEST_CASE("The deadline is printed last, and only if it is not 40") {
  CHECK(replies_to("rules deadline 30 40off\nsetoption name Deadline value 40\nrules\n") ==
        "rules 9 40off first white limit off mirror on deadline 30\nrules 9 40off first white limit off "
        "mirror on\n");
  CHECK(replies_to("rules deadline 0\n").starts_with("error bad-argument: deadline needs"));
  CHECK_CONTAINS(
      replies_to("rules deadline 2\nmove c3c4 f6f5 c4c5\nstatus\n"),
      "result black reason rule40 text Black wins by rule 40: White still had a man at home after 2 moves.");
}

TEST_CASE("With overstay by count, rule 40 waits for both sides and counts the men at home") {
  const auto ending_of = [](const std::string& moves) {
    const std::string status = replies_to("rules deadline 2 overstay count\nmove " + moves + "\nstatus\n");
    return status.substr(status.find("result"));
  };
  CHECK(replies_to("rules overstay count\nsetoption name Overstay value first\nrules\n") ==
        "rules 9 40on first white limit off mirror on overstay count\n"
        "rules 9 40on first white limit off mirror on\n");
  CHECK(ending_of("c3c4 f6f5 c4c5").starts_with("result none"));
  CHECK(ending_of("c3c4 f6f5 c4c5 f5f4") ==
        "result draw reason rule40 text A draw by rule 40: each side still had 8 men at home.\n");
  CHECK(ending_of("c3c4 f6f5 b3b4 f5f4") ==
        "result white reason rule40 text White wins by rule 40, with fewer men still at home: 7 to 8.\n");
  CHECK(ending_of("c3c4 f6f5 c4c5 g6g5").starts_with("result black reason rule40"));
}

TEST_CASE("A game that overstay by count has ended can be set up, and stored in PGN") {
  const Game game = game_from(ugolki::kKind, "deadline 2 overstay count", "", "c3c4 f6f5 b3b4 f5f4");
  const std::string last = game.rules().position_text(game.position());
  CHECK(game_from(ugolki::kKind, "deadline 2 overstay count", last).outcome() == game.outcome());
  CHECK_THROWS(game_from(ugolki::kKind, "deadline 2", last));
  const std::string pgn = run_cornerstone({"convert", "-", "--game", "ugolki", "--rules",
                                           "deadline 2 overstay count", "--to", "pgn"},
                                          "c3c4 f6f5 b3b4 f5f4\n")
                              .out;
  CHECK_CONTAINS(pgn, "[Result \"1-0\"]");
  CHECK(run_cornerstone({"convert", "-", "--to", "pgn"}, pgn).out == pgn);
}

TEST_CASE("A position's men imply its layout, and the rules say whether twelve stand upright") {
  const auto men_in_target = [](std::string_view settings, std::string_view position) {
    const Game game = game_from(ugolki::kKind, settings, position);
    return game.rules().score(game.position(), Side::white);
  };
  CHECK(men_in_target("9", "4wwww/5www/6ww/7w/b7/bb6/bbb5/bbbb4 w 60") == 10);
  CHECK(men_in_target("3x4", "4wwww/4wwww/4wwww/4wwww/bbbb4/bbbb4/bbbb4/bbbb4 w 60") == 16);
  CHECK(men_in_target("3x4", "5www/5www/5www/5www/bbb5/bbb5/bbb5/bbb5 w 60") == 12);
  CHECK(men_in_target("16", "5www/5www/5www/5www/bbb5/bbb5/bbb5/bbb5 w 60") == 9);
}

TEST_CASE("The upright start is not taken with other homes in silence") {
  const std::string command = "position fen " + std::string(kUprightStart) + "\n";
  CHECK(replies_to(command).starts_with("info string warning: this is the start of layout 3x4"));
  CHECK_FALSE(contains(replies_to("rules 3x4\n" + command), "warning"));
}

TEST_CASE("The upright game is searched as the transpose of the other") {
  Random random(4);
  const Game lying = random_game(make_rules(ugolki::kKind, "12"), random, 30);
  const Game upright(make_rules(ugolki::kKind, "3x4"), image_of(lying.position(), kTransposition));
  for (const Level level : {Level::hard, Level::expert}) {
    Searcher first(1), second(1);
    const Request request{.level = level, .limits = {.depth = 7}, .lines = 2};
    const Report wanted = search(first, lying, request), found = search(second, upright, request);
    CHECK(found.best().moves == image_of(wanted.best().moves, kTransposition));
    CHECK(found.best().score == wanted.best().score);
  }
}

TEST_CASE("Records of every layout read back, with their rules or without") {
  Random random(9);
  for (const ugolki::Layout& layout : ugolki::kLayouts) {
    const Game game = random_game(make_rules(ugolki::kKind, layout.name), random, 40);
    const std::string moves = moves_text(game.moves()), start = game.rules().position_text(game.start());
    for (const std::string& text : {records::to_pgn({game}), moves, "[FEN \"" + start + "\"]\n" + moves}) {
      INFO(text);
      const Game read = records::parse_record(text).game;
      CHECK(read.rules().settings_text() == game.rules().settings_text());
      CHECK(read.position() == game.position());
    }
  }
  const std::string midway =
      "[Variant \"ugolki3x4\"]\n[FEN \"5bbb/5bbb/5bbb/4b1bb/ww1w4/www5/www5/www5 w 2\"]\n*";
  CHECK(records::parse_record(midway).game.rules().settings_text().starts_with("3x4"));
}

TEST_CASE("An XBoard variant has its own homes, whatever the option says") {
  const std::string filled = "setboard 5WWW/5WWW/5WWW/5WWW/ww1w4/www5/www5/www5 w - - 0 31\ngo\n";
  CHECK_CONTAINS(replies_to("xboard\nnew\nvariant ugolki3x4\noption Men=12\n" + filled), "1-0 {White wins");
  CHECK_FALSE(contains(replies_to("xboard\noption Men=3x4\nnew\nvariant ugolki12\nsd 1\n" + filled), "1-0"));
  CHECK_CONTAINS(replies_to("xboard\nvariant ugolki16\nnew\nvariant ugolki\n"), " 5www/5www/5www/8/8/WWW5/");
}

}  // namespace cornerstone::test
