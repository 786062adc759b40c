// Reviews agree with themselves and with the solver, and come in forms that other programs read.
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/notation.h"
#include "records/reader.h"
#include "records/writer.h"
#include "review/notes.h"
#include "review/puzzles.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

using Json = nlohmann::json;

const std::string kStillWins =
    "--OXXXXXO--OXXXO-OXXXXXOXXOXXOXX-XXOXXXX-OOOOOOO----O----------- X a3 a5 b1 c2 a7";

std::string games_text(GameKind kind, int games) {
  std::string text;
  for (int seed = 0; seed < games; ++seed) {
    records::Record record{self_played(kind, "", Level::hard, Level::medium, seed)};
    record.tags.set("White", "=SUM(A1), \"Hard\"");
    record.tags.set("Black", "Medium");
    text += records::to_pgn(record);
  }
  return text;
}

Finished analyze(std::string_view games, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"analyze", "-", "--depth", "3"});
  return run_cornerstone(flags, games);
}

}  // namespace

TEST_CASE("No row contradicts the next, and the last is the result") {
  Searcher searcher(1);
  for (const GameKind kind : all_games()) {
    const Game game = self_played(kind, "", Level::hard, Level::medium, 3);
    const review::Review found = review::review_game(
        searcher, game, {.limits = {.nodes = 3000}, .exact_empties = 12, .values_every_move = true});
    REQUIRE(found.moves.size() == game.moves().size());
    for (std::size_t i = 0; i < found.moves.size(); ++i) {
      const coach::Explanation& row = found.moves[i].explanation;
      INFO(name_of(kind) << " ply " << i + 1);
      CHECK(row.best.score.centi >= row.line.score.centi);
      CHECK(found.moves[i].values.size() == game.rules().legal_moves(game.position_before(i)).size());
      CHECK(found.moves[i].values.front().move() == row.best.move());
      if (kind == reversi::kKind && count(game.position_before(i).empty()) <= 12) CHECK(row.verdict.is_exact);
      if (i + 1 == found.moves.size()) continue;
      const Score& next = found.moves[i + 1].explanation.best.score;
      CHECK(std::abs(row.line.score.centi + next.centi) == (next.mate ? 1 : 0));
      CHECK(row.line.score.is_proved() <= next.is_proved());
    }
    Game before_end = game;
    before_end.take_back();
    const bool mover_won = game.outcome().winner == before_end.position().turn;
    CHECK((coach::proved_fate(before_end, found.moves.back().explanation.line.score) == coach::Fate::wins) ==
          mover_won);
  }
}

TEST_CASE("A move that still wins by 44 is a small slip, and is exact by default") {
  const Json game = Json::parse(run_cornerstone({"analyze", "-", "--to", "json"}, kStillWins).out);
  const Json& last = game["moves"][4];
  CHECK(Json::array({last["move"], last["score"], last["best_score"], last["loss"], last["exact"],
                     last["mark"]}) == Json::array({"a7", 44, 46, 2, true, "?!"}));
  CHECK(Json::parse(analyze(kStillWins, {"--to", "json"}).out)["moves"][0]["exact"] == false);
  CHECK_CONTAINS(analyze(kStillWins, {}).out, "   5  Black   a7 ");
}

TEST_CASE("A range of games gives the same on any number of threads, with totals that add up") {
  const std::string games = games_text(reversi::kKind, 4);
  const Finished done = analyze(games, {"--number", "2-9", "--to", "json"});
  CHECK(done.exit_code == 0);
  CHECK(analyze(games, {"--number", "2-9", "--to", "json", "--threads", "3"}).out == done.out);
  REQUIRE(lines_of(done.out).size() == 3);
  const Json game = Json::parse(lines_of(done.out)[1]);
  CHECK(game["number"] == 3);
  CHECK(game["tags"]["Black"] == "Medium");
  double lost = 0;
  for (const Json& move : game["moves"]) lost += move["side"] == "black" ? move["loss"].get<double>() : 0;
  const Json& black = game["players"]["black"];
  CHECK(black["loss"].get<double>() == Approx(lost));
  CHECK(black["opening_loss"].get<double>() + black["middle_loss"].get<double>() +
            black["ending_loss"].get<double>() ==
        Approx(lost));

  const std::vector<std::string> table = lines_of(analyze(games, {"--number", "all"}).out);
  CHECK(split_words(table.back())[0] == "Medium");
  CHECK(split_words(table.back())[1] == "4");
}

TEST_CASE("A bad game is reported, and the others are still reviewed") {
  const Finished done = analyze("1. f5 d6\n1. f5 a1\n1. d3 c3\n", {"--number", "all", "--to", "json"});
  CHECK(done.exit_code == 1);
  CHECK_CONTAINS(done.err, "game 2");
  CHECK(lines_of(done.out).size() == 2);
  for (const char* range : {"0", "3-2", "1-", "x"}) CHECK(analyze("f5", {"--number", range}).exit_code == 2);
  CHECK(analyze("f5", {"--number", "all", "--html", "never.html"}).exit_code == 2);
  CHECK(analyze("b3d3", {"--to", "ggf"}).exit_code == 1);
}

TEST_CASE("Annotated records read back with their moves and comments") {
  for (const char* form : {"pgn", "ggf"}) {
    const records::Record record =
        records::parse_record(analyze("[Black \"Ann\"]\n1. f5 {mine} f6 2. e6 f4 3. g7", {"--to", form}).out);
    CHECK(moves_text(record.game.moves()) == "f5 f6 e6 f4 g7");
    CHECK(record.tags.get("Black") == "Ann");
    CHECK((record.comment(0).starts_with("[%eval ") && record.comment(0).ends_with("] mine")));
    CHECK_CONTAINS(std::string(record.comment(4)), "] ?? It is a blunder");
  }
}

TEST_CASE("A second review replaces the first, and keeps what others wrote") {
  for (const char* form : {"pgn", "ggf"}) {
    const std::string once =
        analyze("1. f5 f4 {?? why -- really?} 2. e3 d2 3. c3 {mine}", {"--to", form}).out;
    CHECK_CONTAINS(once, "It is a");
    CHECK_CONTAINS(once, "?? why -- really?");
    const auto moves_of = [](const std::string& record) { return record.substr(record.find("f5")); };
    CHECK(moves_of(analyze(once, {"--to", form}).out) == moves_of(once));
    const std::string in_russian = analyze(once, {"--to", form, "--language", "ru"}).out;
    CHECK(moves_of(analyze(in_russian, {"--to", form}).out) == moves_of(once));
  }
  // As version 1 wrote it, with words added before and after.
  CHECK(review::without_notes(
            "[%eval -6.39] mine ? It is a mistake: f6 is better by about 6 discs. Hint: Play f6. "
            "The line is f6 e6. With best play this move draws. I agree.") == "[%eval -6.39] mine I agree.");
  CHECK(review::without_notes("? It is a mistake: I think.") == "? It is a mistake: I think.");
}

TEST_CASE("The last position of an unfinished game has a row in every form") {
  const auto written = [](const char* form) { return analyze("f5d6c3", {"--to", form}).out; };
  const Json moves = Json::parse(written("json"))["moves"];
  REQUIRE(moves.size() == 4);
  CHECK(Json::array({moves[3]["ply"], moves[3]["side"], moves[3]["move"]}) ==
        Json::array({4, "white", nullptr}));
  const auto best = moves[3]["best"].get<std::string>();
  CHECK_CONTAINS(lines_of(written("csv")).back(), ",4,white,,," + best + ",");
  for (const char* form : {"pgn", "ggf"})
    CHECK_CONTAINS(std::string(records::parse_record(written(form)).comment(2)),
                   "White to move. The best line is " + best);
}

TEST_CASE("Names stay text in a spreadsheet") {
  const std::vector<std::string> lines = lines_of(analyze(games_text(ugolki::kKind, 1), {"--to", "csv"}).out);
  CHECK(lines[0].starts_with(
      "number,player,opponent,ply,side,move,score,best,best_score,loss,exact,mark,text"));
  CHECK(lines[1].starts_with(R"(1,"'=SUM(A1), ""Hard""","Medium",1,white,)"));
}

TEST_CASE("The keys of the first JSON review are all still there") {
  const Json stored =
      Json::parse(std::ifstream(source_dir() / "tests/stored/version-2/review.json")).flatten();
  const Json fresh = Json::parse(run_cornerstone({"analyze", "-", "--to", "json"}, kStillWins).out).flatten();
  for (const auto& item : stored.items()) {
    INFO(item.key());
    if (!contains(item.key(), "reasons")) CHECK(fresh.at(item.key()).type() == item.value().type());
  }
}

TEST_CASE("No two puzzles are consecutive plies of one game") {
  Searcher searcher(1);
  int pairs = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const records::Record record{self_played(reversi::kKind, "", Level::hard, Level::hard, seed)};
    const std::vector<records::Record> puzzles =
        review::puzzles_in(searcher, record, {.exact_empties = 12}, false);
    for (std::size_t i = 1; i < puzzles.size(); ++i, ++pairs) {
      const Position &earlier = puzzles[i - 1].game.position(), &later = puzzles[i].game.position();
      CHECK((count(earlier.empty()) - count(later.empty()) > 1 || earlier.turn == later.turn));
    }
  }
  CHECK(pairs > 0);
}

TEST_CASE("A puzzle's move is the only one that keeps the result, and solve agrees") {
  const Finished found = run_cornerstone({"puzzles", "-", "--exact", "12"}, games_text(reversi::kKind, 40));
  CHECK(found.exit_code == 0);
  const Finished solved = run_cornerstone({"solve", "-", "--all"}, found.out);
  CHECK(solved.exit_code == 0);
  records::RecordReader reader = records::RecordReader::of_text(found.out);
  const std::vector<std::string> lines = lines_of(solved.out);
  auto line = lines.begin();
  while (const std::optional<records::Entry> entry = reader.next()) {
    const std::vector<std::string_view> best = split_words(line[0]), second = split_words(line[1]);
    CHECK(moves_text(review::stated_answers(*entry->record)) == best[1]);
    CHECK(parse_integer(best[2]) >= 0);
    CHECK(parse_integer(second[2]) <= 0);
    CHECK(parse_integer(second[2]) < parse_integer(best[2]));
    line += std::ssize(entry->record->game.legal_moves());
  }
  CHECK((line == lines.end() && !lines.empty()));
}

}  // namespace cornerstone::test
