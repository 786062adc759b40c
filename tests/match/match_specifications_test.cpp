// The runner reads whatever UCI and GTP allow an engine to write.
#include "match/matches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

// One game of the fake engine with itself, whose output passes through sed. It scores every move as -125.
class FilteredMatch {
 public:
  explicit FilteredMatch(const std::string& filter, Arguments more = {}, const std::string& fields = {}) {
    const std::string script = folder_.write(
        "engine", "'" + fake_engine() + "' | sed -u -f '" + folder_.write("filter", filter) + "'\n");
    const std::string engine = "cmd=/bin/sh,arg=" + script + fields;
    more.insert(more.end(), {"--game", "reversi", "--out", folder_.path("out")});
    finished_ = run_match(engine, engine, 1, more);
  }

  std::string ending() const { return figures(finished_, "endings"); }
  std::string first_comment() const { return std::string(games_in(folder_.path("out")).at(0).comment(8)); }

 private:
  ScratchFolder folder_;
  Finished finished_;
};

std::string before_each_move(const std::string& line) { return "s/^bestmove/" + line + "\\\n&/\n"; }

TEST_CASE("no game is adjudicated on a UCI score that is only a bound") {
  for (const std::string score : {"cp -3000 lowerbound", "cp -3000 upperbound", "mate -2\tupperbound",
                                  "lowerbound cp 0", "cp 0 upperbound"}) {
    INFO(score);
    const FilteredMatch match(before_each_move("info depth 9 score " + score),
                              {"--resign", "score=1000", "--draw", "score=10"});
    CHECK(match.ending() == "discs 1");
    CHECK(match.first_comment().starts_with("-1.25/3 "));
  }
}

TEST_CASE("a UCI score is adjudicated on unless a later bound contradicts it") {
  for (const auto& [bound, ending] : {std::pair("cp -3000 lowerbound", "adjudicated 1"),
                                      {"cp 500 upperbound", "adjudicated 1"},
                                      {"cp 500 lowerbound", "discs 1"}}) {
    CHECK(FilteredMatch(before_each_move(std::string("info score ") + bound), {"--resign", "score=100"})
              .ending() == ending);
  }
}

TEST_CASE("a UCI engine may use tabs, end info with a string, and print what UCI does not know") {
  for (const std::string& filter : std::vector<std::string>{
           "s/ /\t/g", "s/ /  \t /g", "/^info/s/.$/ string score cp 900 lowerbound/",
           "/^info/s/.$/ multipv 1/", "/^rules/!s/^/joho /", "s/^/error rate 0.02\\\n/",
           before_each_move("error rate: 0.02"), before_each_move("bestmoves 3"),
           before_each_move("the bestmove is near"), before_each_move("info string bestmove a1"),
           before_each_move("info score cp 900 multipv 2")}) {
    INFO(filter);
    const FilteredMatch match(filter, {"--annotate", "pv,nodes"});
    REQUIRE(match.ending() == "discs 1");
    const std::string comment = match.first_comment();
    CHECK(comment.starts_with("-1.25/3 "));
    CHECK(comment.substr(comment.find(" pv=") + 6) == " nodes=77");
  }
}

TEST_CASE("control characters in a GTP engine's answers are dropped") {
  CHECK(FilteredMatch("s/^= /\x01=\t\x07/; s/$/\x02\r/", {}, ",protocol=gtp").ending() == "discs 1");
}

}  // namespace
}  // namespace cornerstone::test
