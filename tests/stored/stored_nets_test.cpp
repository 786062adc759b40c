// Reversi's nets and training states, as each version wrote them. An archive holds a briefly trained net and,
// if the state changed with that version, the first round of a training run. Both are mostly zeros, and so
// pack small.

#include "stored/stored_nets.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/module.h"
#include "support/catch.h"
#include "support/forecasts.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

std::vector<int> scores_along_a_game(const std::string& version) {
  const Game game =
      game_from(reversi::kKind, "", "",
                "f5 f4 g3 e6 d7 c5 e3 f2 b5 h4 e2 d2 g1 e1 c4 g5 h5 h6 g4 f3 h3 f6 d3 c2 f1 h1 "
                "g6 h2 c1 d1 g2 b1 b2 c6 d6 e8 c8 a4 a6 c7 b8 a5 b6 b4 b3 c3 a3 a1 a2 a7 b7 a8 ");
  return scores_along(game, 4, 8, version, "small.weights");
}

TEST_CASE("a stored Reversi net gives the scores that it gave in the release that wrote it") {
  CHECK(scores_along_a_game("version-1") == std::vector{475, 190, -110, -95, -51, -279, -265});
  CHECK(scores_along_a_game("version-2") == std::vector{304, 71, -1, -93, -7, -193, -343});
  CHECK(scores_along_a_game("version-3") == std::vector{304, 71, -1, -93, -7, -193, -343});
  CHECK(scores_along_a_game("version-5") == std::vector{304, 71, -1, -93, -7, -193, -343});
}

TEST_CASE("a stored Reversi net has the forecast net that it had, which before version 5 is none") {
  const ScratchFolder old, folder;
  unpack_nets(reversi::kKind, "version-3", old);
  CHECK(Weights::load(old.path("small.weights")).as<reversi::Net>().forecasts.is_fitted == 0);
  unpack_nets(reversi::kKind, "version-5", folder);
  const Weights weights = Weights::load(folder.path("small.weights"));
  CHECK(weights.as<reversi::Net>().forecasts.is_fitted == 1);
  const reversi::Forecast forecast =
      forecasts_of(weights.as<reversi::Net>(), {0x0038'247d'1a8c'3400, 0x3c04'db82'6473'081e}, 3).by_net;
  CHECK(forecast[reversi::kOdds] == Approx(0.21).margin(0.001));
  CHECK(forecast[reversi::kWinCost] == Approx(11.268).margin(0.001));
  CHECK(forecast[reversi::kLossCost] == Approx(12.237).margin(0.001));
}

TEST_CASE("a stored Reversi net has the volatility that it had, which before version 3 is always the usual") {
  const auto volatility_in = [](const std::string& version) {
    const ScratchFolder folder;
    unpack_nets(reversi::kKind, version, folder);
    const Weights weights = Weights::load(folder.path("small.weights"));
    constexpr Bitboard kOwn = 0x0000143c1a0c0400, kEnemy = 0x0010280024302800;
    reversi::Codes codes;
    codes.read(kOwn, kEnemy);
    return reversi::judge(weights.as<reversi::Net>(), codes, kOwn, kEnemy,
                          reversi::playable_squares(kOwn, kEnemy), reversi::playable_squares(kEnemy, kOwn))
        .volatility;
  };
  CHECK(volatility_in("version-1") == kUsualVolatility);
  CHECK(volatility_in("version-2") == kUsualVolatility);
  CHECK(volatility_in("version-3") == 58);
}

TEST_CASE("train goes on in a stored Reversi folder") {
  check_training_goes_on(reversi::kKind, GENERATE("version-1", "version-2"));
}

TEST_CASE("a Reversi net of version 1 makes labels, and fit says why it cannot go on from it") {
  const ScratchFolder folder;
  unpack_nets(reversi::kKind, "version-1", folder);
  const std::string net = folder.path("small.weights"), labels = folder.path("labels");
  REQUIRE(run_cornerstone(
              {"label", "--game", "reversi", "--quick", "--games", "1", "--from", net, "--out", labels})
              .exit_code == 0);
  const Finished refused = run_cornerstone({"fit", labels, "--from", net, "--out", folder.path("out")});
  CHECK(refused.exit_code == 1);
  CHECK_CONTAINS(refused.err, "older design");
}

}  // namespace
}  // namespace cornerstone::test
