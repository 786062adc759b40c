// Every line of a record, for those who ask for its variations.
#include "records/readings.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

records::Assumed with_variations() {
  records::Assumed assumed;
  assumed.wants_variations = true;
  return assumed;
}

std::string lines_in(const std::string& text) {
  const records::Record record = records::parse_record(text, with_variations());
  std::string lines = records::to_move_list(record);
  for (const Game& line : record.variations) lines += records::to_move_list({line});
  return lines;
}

const std::string kTag = "[Event \"Repertoire\"]\n";

}  // namespace

TEST_CASE("a PGN variation stands in place of the move before it") {
  CHECK(lines_in(kTag + "1. f5 d6 {usual} (1... f6 2. e6 (2. f7) f4) (1... f4) 2. c3 ( 2. c5 f4 ) d3 *") ==
        "f5 d6 c3 d3\nf5 f6 e6 f4\nf5 f4\nf5 d6 c5 f4\nf5 f6 f7\n");
  CHECK(lines_in(kTag + "1. c3-d3 (1. c3-c4 f6-f5) f6-e6 *") == "c3d3 f6e6\nc3c4 f6f5\n");
  CHECK(lines_in(kTag + kBeforePass + " e3 (f6) *") == kBeforePass + " e3\n" + kBeforePass + " f6\n");
  CHECK(lines_in(kTag + "1. f5 (as ever) d6 {(1... f6)} *") == "f5 d6\n");
  CHECK(records::parse_record(kTag + "1. f5 (1. d3) *").variations.empty());
}

TEST_CASE("moves with no tags have their variations too") {
  for (const std::string moves :
       {"1. f5 d6 (1... f6 2. e6 (2. f7) f4) 2. c3 *", "1. f5 d6 (1... f6) (1... f4) *",
        "1. f5 d6 (1... f6)\n2. c3 (2. c5)", "1. b3-d3 f6-e6 (1... f6-f5 2. c3-e3) 2. c3-e3 *"}) {
    CHECK(lines_in(moves) == lines_in(kTag + moves));
    CHECK(lines_in("{\"moves\":\"" + replaced(moves, "\n", " ") + "\"}") == lines_in(kTag + moves));
  }
  CHECK_CONTAINS(warnings_for("1. f5 d6\n2. c3 (2. a1)", with_variations()),
                 "the variation on line 2 was left out");
}

TEST_CASE("each leaf of an SGF tree ends a line") {
  CHECK(lines_in("(;GM[2];B[fe](;W[df](;B[cc])(;B[ce];W[fd]))(;W[ff];B[ef]))") ==
        "f5 d6 c3\nf5 d6 c5 f4\nf5 f6 e6\n");
  CHECK(lines_in("(;GM[2];B[fe];W[df])") == "f5 d6\n");
  CHECK_CONTAINS(warnings_for(R"j({"sgf":"(;GM[2](;B[fe])(;B[dc]))"})j", with_variations()),
                 "its variations were left out");
}

TEST_CASE("an illegal variation is named, and costs no other line") {
  for (const std::string& text :
       {kTag + "1. f5 (1. a1) (1. d3) *", std::string("(;GM[2](;B[fe])\n(;B[aa])(;B[dc]))")}) {
    CHECK(lines_in(text) == "f5\nd3\n");
    CHECK_CONTAINS(warnings_for(text, with_variations()), "the variation on line 2 was left out: 'a1'");
  }
}

TEST_CASE("variations cannot fill the memory") {
  const std::string nested = kTag + "1. f5 " + repeated("(1. d3 ", 20'000) + repeated(")", 20'000) + " *";
  const std::string wide = "(;GM[2]" + repeated("XX[]", 3000) + repeated("(;B[fe])", 3000) + ")";
  CHECK_CONTAINS(error_from([&] { lines_in(wide); }), "4,000,000 plies");
  CHECK_CONTAINS(error_from([&] { lines_in(nested); }), "4,000,000 plies");
}

}  // namespace cornerstone::test
