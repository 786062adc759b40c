#include <set>

#include "match/matches.h"
#include "match/random_opening.h"
#include "search/searcher.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

TEST_CASE("openings writes different move lists that the search finds even, and a match takes them") {
  const std::string game = GENERATE("ugolki", "reversi");
  Arguments call = {"openings", "--game",   game, "--count", "6",   "--plies",
                    "5",        "--within", "60", "--nodes", "2000"};
  const Finished suite = run_cornerstone(call);
  std::set<std::uint64_t> keys;
  for (const std::string& line : lines_of(suite.out)) {
    Game opening(make_rules(parse_game_kind(game), game == "ugolki" ? "limit 80" : ""));
    for (const std::string_view move : split_words(line)) opening.play_text(move);
    CHECK(opening.moves().size() == 5);
    keys.insert(match::symmetric_key(opening.position()));
    const Report report =
        Searcher(1).search(opening.rules(), opening.position(), {.limits = {.nodes = 2000}});
    CHECK(std::abs(report.best().score.centi) <= 60);
  }
  CHECK(keys.size() == 6);
  CHECK(run_cornerstone(call).out == suite.out);
  call.insert(call.end(), {"--seed", "2"});
  CHECK(run_cornerstone(call).out != suite.out);
  const ScratchFolder folder;
  CHECK(run_match(fake(), fake(), 1, {"--game", game, "--openings", folder.write("suite.txt", suite.out)})
            .exit_code == 0);
}

TEST_CASE("openings says so when there are too few") {
  const Finished suite = run_cornerstone(
      {"openings", "--game", "reversi", "--count", "2", "--plies", "1", "--within", "900", "--nodes", "100"});
  CHECK(suite.exit_code == 1);
  CHECK(lines_of(suite.out).size() == 1);
  CHECK_CONTAINS(suite.err, "found only 1 of 2 openings");
}

}  // namespace
}  // namespace cornerstone::test
