// Ugolki's nets, training states and labels, as each version wrote them. An archive holds the first round of
// a training run.
#include "games/ugolki/module.h"
#include "stored/stored_nets.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

std::vector<int> scores_along_a_game(const std::string& version) {
  const Game game = game_from(ugolki::kKind, "limit 30", "", "c3d3 f6e6 b3b4 g6g5");
  return scores_along(game, 0, 1, version, "training/round-01.weights");
}

TEST_CASE("a stored Ugolki net gives the scores that it gave in the release that wrote it") {
  CHECK(scores_along_a_game("version-1") == std::vector{11, 33, -35, 43, -36});
  CHECK(scores_along_a_game("version-2") == std::vector{1, 12, 2, 51, -14});
  CHECK(scores_along_a_game("version-3") == std::vector{20, -4, 16, 131, 0});
}

TEST_CASE("train goes on in a stored Ugolki folder") {
  check_training_goes_on(ugolki::kKind, GENERATE("version-1", "version-2", "version-3"));
}

TEST_CASE("a net is fitted to stored Ugolki labels, and only for their layout") {
  const ScratchFolder folder;
  unpack_nets(ugolki::kKind, "version-2", folder);
  const auto fit = [&](const std::string& rules) {
    return run_cornerstone(
        {"fit", "--game", "ugolki", "--rules", rules, folder.path("labels"), "--out", folder.path(rules)});
  };
  CHECK(fit("9").exit_code == 0);
  CHECK(Weights::load(folder.path("9")).kind() == &ugolki::kNet3x3);
  CHECK_CONTAINS(fit("12").err, "holds no labels for ugolki12");
}

}  // namespace
}  // namespace cornerstone::test
