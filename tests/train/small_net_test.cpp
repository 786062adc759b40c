// The range coder, the small net's file, and `distil`.
#include "games/reversi/eval/small_net.h"

#include <cmath>

#include "base/files.h"
#include "base/range_coder.h"
#include "search/game_search.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

const std::filesystem::path kStoredSmallNet = "tests/stored/version-4/reversi-small.weights";

int score_with(const Weights& weights, const Game& game) {
  return search_of(reversi::kKind).evaluate(game.rules(), game.position(), weights);
}

// The root mean square, in hundredths, after random play.
double distance_from_large_net(const Weights& weights) {
  constexpr int kPositions = 500;
  Random random(1);
  double squares = 0;
  for (int i = 0; i < kPositions; ++i) {
    const Game game = random_game(make_rules(reversi::kKind), random, 1 + i % 50);
    squares += std::pow(score_with(weights, game) - score_with(Weights::embedded(reversi::kNet), game), 2);
  }
  return std::sqrt(squares / kPositions);
}

}  // namespace

TEST_CASE("the range coder gives back any numbers, and packs likely ones into under a bit") {
  Random random(1);
  std::vector<int> numbers = {131'071, -131'071};
  while (numbers.size() < 20'000) numbers.push_back(random.chance(98) ? 0 : random.below(2001) - 1000);
  RangeEncoder encoder;
  NumberModel written, read;
  for (const int number : numbers) written.code(encoder, number);
  const std::string bytes = encoder.finish();
  CHECK(bytes.size() < numbers.size() / 16);
  RangeDecoder decoder(bytes);
  std::vector<int> decoded;
  while (decoded.size() < numbers.size()) decoded.push_back(read.code(decoder, 0));
  CHECK(decoded == numbers);
  CHECK(decoder.is_at_end());
}

TEST_CASE("the small net stays near the large one") {
  CHECK(distance_from_large_net(
            Weights::load(source_dir() / "src/games/reversi/weights/reversi-small.weights")) < 300);
}

TEST_CASE("a stored net of version 4 judges as it did, and is refused if it is cut short or runs on") {
  const std::string file = read_file(source_dir() / kStoredSmallNet, 1 << 20);
  const Weights weights = Weights::parse(file);
  CHECK(score_with(weights, game_from(reversi::kKind, "", "", "f5d6c3d3c4")) == 132);
  CHECK(score_with(weights, game_from(reversi::kKind, "", "", "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b4b3")) ==
        149);
  const std::string payload = file.substr(64);
  for (const std::string& wrong : {payload.substr(0, 1000), payload + 'x'}) {
    CHECK_CONTAINS(error_from([&] { Weights::parse(weights_file(reversi::kNet, 4, wrong)); }),
                   "a shape that");
  }
}

TEST_CASE("distil makes a net of the size asked for, and replaces no weights") {
  const ScratchFolder folder;
  const std::vector<std::string> call = {"distil",     "--game", "reversi",     "--out", folder.path("small"),
                                         "--millions", "2",      "--kilobytes", "150",   "--calibrate",
                                         "0"};
  REQUIRE(run_cornerstone(call).exit_code == 0);
  CHECK(static_cast<double>(folder.read("small").size()) == Approx(150'000).epsilon(0.15));
  CHECK(distance_from_large_net(Weights::parse(folder.read("small"))) < 600);
  CHECK_CONTAINS(run_cornerstone(call).err, "exists already");
  CHECK(run_cornerstone({"distil", "--out", folder.path("other")}).exit_code == 2);
}

}  // namespace cornerstone::test
