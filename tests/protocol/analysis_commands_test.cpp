// `values`, `review`, `eval`, `import`, `export`, `go wld` and the solver's confidence.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/dialogues.h"
#include "records/writer.h"

namespace cornerstone::test {
namespace {

Lines batch_replies(const std::string& commands) {
  return lines_of(run_cornerstone({"--batch", "--no-files"}, commands + "\n").out);
}

std::string after_word(const std::string& line) { return std::string(split_once(line, ' ').second); }

nlohmann::json json_reply(const std::string& commands) {
  return nlohmann::json::parse(after_word(batch_replies(commands).back()));
}

std::string importing(const std::string& record) { return "import " + nlohmann::json(record).dump() + '\n'; }

std::string random_record(GameKind kind, std::uint64_t seed, std::size_t plies) {
  Random random(seed);
  return records::to_pgn({random_game(make_rules(kind), random, plies)});
}

}  // namespace

TEST_CASE("review gives what analyze does, with a line of progress for each move") {
  for (const GameKind kind : all_games()) {
    const std::string record =
        "[White \"Ян \\\"Ли\\\"\"]\n" + random_record(kind, 1, kind == reversi::kKind ? 99 : 15);
    const Lines lines = batch_replies(importing(record) + "review nodes 2000 exact 8");
    const Finished analyzed =
        run_cornerstone({"analyze", "-", "--nodes", "2000", "--exact", "8", "--to", "json"}, record);
    CHECK(lines.back() + '\n' == "review " + analyzed.out);
    CHECK(lines[lines.size() - 2] ==
          fmt::format("info string reviewed {0} of {0}", after_word(lines.front())));
  }
}

TEST_CASE("stop ends a review and a search for values, and the game is kept") {
  Process engine({program(), "--game", "reversi"});
  engine.ask("move f5d6c3g5\nreview exact 64", "info string reviewed 0 of 4");
  CHECK(engine.ask("stop", "error").starts_with("error stopped"));
  CHECK_CONTAINS(engine.ask("values depth 100\nstop", "values"), R"({"moves":[{"move":")");
  CHECK(engine.ask("history", "history") == "history f5 d6 c3 g5");
}

TEST_CASE("values has every legal move, best first, with the margins that go proves") {
  const std::string setup = importing(random_record(reversi::kKind, 2, 48));
  const nlohmann::json moves = json_reply(setup + "values")["moves"];
  REQUIRE(moves.size() == json_reply(setup + "state")["moves"].size());
  REQUIRE(moves.size() > 2);
  int before = 6400;
  for (const nlohmann::json& value : moves) {
    const std::string move = value["move"];
    const int score = value["score"];
    const Lines solved = batch_replies(fmt::format("{}go depth 60 searchmoves {}", setup, move));
    CHECK(solved[solved.size() - 2] == fmt::format("info string exact {}", score / 100));
    CHECK(value["exact"] == true);
    CHECK(value["line"][0] == move);
    CHECK(score <= std::exchange(before, score));
  }
}

TEST_CASE("eval is the score at the leaves of a search of one ply") {
  for (const std::string setup :
       {"game reversi\nmove f5d6c3", "move b3d3", "rules 3x4\nmove b3d3 g6e6", "rules 16"}) {
    const Lines lines = batch_replies(setup + "\ngo depth 1 play\neval");
    const std::string& info = lines[lines.size() - 3];
    CHECK_CONTAINS(info, fmt::format("depth 1 score cp {} ", -std::stoi(after_word(lines.back()))));
  }
  CHECK(batch_replies("game reversi\nmove e6f4e3f6g5d6e7f5c5\neval").back().starts_with("error game-over"));
}

TEST_CASE("export gives what convert does, and import reads it back") {
  const std::string record = "[Black \"Åsa\"]\n" + random_record(reversi::kKind, 3, 20);
  for (const std::string form : {"pgn", "ggf", "sgf", "moves"}) {
    const std::string text = json_reply(importing(record) + "export " + form);
    CHECK(text == run_cornerstone({"convert", "-", "--to", form}, record).out);
    CHECK(json_reply(importing(text) + "state") == json_reply(importing(record) + "state"));
  }
}

TEST_CASE("imported text is UTF-8, whatever the record or --encoding says") {
  const std::string commands = importing("(;GM[2]CA[Windows-1251]PB[Ян];B[fe])") + "export pgn\n";
  CHECK_CONTAINS(run_cornerstone({"--batch"}, commands).out, "Ян");
  CHECK_CONTAINS(run_cornerstone({"--batch", "--encoding", "KOI8-R"}, commands).out, "Ян");
}

TEST_CASE("a bad import gets the reader's own error, and the game is kept") {
  const Lines lines = batch_replies("move b3d3\n" + importing("f5 d6 a1") + "import f5\nimport \"f5\" 2\n" +
                                    importing("") + "export ggf\nhistory");
  REQUIRE(lines.size() == 7);
  CHECK_CONTAINS(run_cornerstone({"convert", "-", "--to", "pgn"}, "f5 d6 a1").err,
                 after_word(after_word(lines[1])));
  CHECK_CONTAINS(lines[2], "is not one JSON string");
  CHECK_CONTAINS(lines[3], "is not one JSON string");
  CHECK(lines[4].starts_with("error bad-file"));
  CHECK(lines[5].starts_with("error bad-argument"));
  CHECK(lines[6] == "history b3d3");
}

TEST_CASE("go wld proves the result at any level, and claims no margin") {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const std::string setup = importing(random_record(reversi::kKind, seed, 46));
    const Lines exact = batch_replies(setup + "go depth 60");
    const int margin = std::stoi(word_at(exact[exact.size() - 2], 3));
    const Lines lines = batch_replies(setup + "setoption name Level value easy\ngo wld");
    CHECK(after_word(after_word(lines[lines.size() - 2])) == (margin > 0   ? "result win"
                                                              : margin < 0 ? "result loss"
                                                                           : "result draw"));
    CHECK(count_starting(lines, "info string exact") == 0);
  }
  CHECK(count_starting(batch_replies("game reversi\ngo wld depth 4"), "info string result") == 0);
  CHECK(batch_replies("go wld").front().starts_with("error bad-argument"));
}

TEST_CASE("each selective pass of the solver is followed by its confidence, which rises") {
  std::vector<int> confidences;
  std::ptrdiff_t passes = 0;
  for (const std::string& line :
       batch_replies(importing(random_record(reversi::kKind, 4, 39)) + "go depth 60")) {
    passes += line.starts_with("info depth 21 ") ? 1 : 0;
    if (line.starts_with("info string confidence")) confidences.push_back(std::stoi(word_at(line, 3)));
  }
  REQUIRE(passes > 2);
  CHECK(std::ssize(confidences) == passes - 1);
  CHECK(std::ranges::is_sorted(confidences));
}

}  // namespace cornerstone::test
