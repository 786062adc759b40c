#include <filesystem>

#include "games/reversi/module.h"
#include "games/reversi/train/deep_games.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

Finished label(const std::string& folder, std::vector<std::string> more) {
  more.insert(more.begin(), {"label", "--out", folder, "--depth", "2", "--exact", "8"});
  return run_cornerstone(more);
}

Finished fit(const ScratchFolder& folder, const char* labels, const char* out,
             std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"fit", folder.path(labels), "--out", folder.path(out), "--calibrate", "0"});
  return run_cornerstone(more);
}

}  // namespace

TEST_CASE("Deep labels are exact near the end, and include lopsided positions and few discs") {
  const RulesPtr rules = make_rules(reversi::kKind);
  Searcher searcher(1);
  int solved = 0, lopsided = 0, with_few_discs = 0;
  for (const train::Sample& sample :
       reversi::play_deep_games(Weights::embedded(reversi::kNet), {3, 10}, 200, 1)) {
    const Position position = sample.position();
    lopsided += std::abs(sample.score) > 4000 ? 1 : 0;
    with_few_discs += position.ply > 12 && count(position.mover) <= 3 ? 1 : 0;
    if (count(position.empty()) != 10) continue;
    ++solved;
    CHECK(sample.score == searcher.search(*rules, position, {}).best().score.centi);
  }
  CHECK(solved > 40);
  CHECK(lopsided > 20);
  CHECK(with_few_discs > 5);
}

TEST_CASE("A label takes from later play only along best moves, and from its own side's view") {
  const auto sample = [](Side turn, int score, std::uint8_t detail) {
    return train::Sample::of({.turn = turn}, score, detail);
  };
  std::array samples = {sample(Side::black, 0, 0), sample(Side::white, 100, reversi::kLeadsToNext),
                        sample(Side::black, 200, reversi::kLeadsToNext), sample(Side::black, 800, 0)};
  reversi::blend_with_later_labels(samples, 0.5);
  CHECK(samples[2].score == 500);
  CHECK(samples[1].score == -200);
  CHECK(samples[0].score == 0);
}

TEST_CASE("Labels give the same net whole or in shards, and a fit starts from the net that it is given") {
  const ScratchFolder folder;
  REQUIRE(label(folder.path("whole"), {"--games", "520"}).exit_code == 0);
  for (const char* shard : {"2/2", "1/2", "2/2"})
    REQUIRE(label(folder.path("parts"), {"--games", "520", "--shard", shard}).exit_code == 0);
  CHECK_CONTAINS(fit(folder, "whole", "whole.weights").out, "held-out error");
  REQUIRE(fit(folder, "parts", "parts.weights").exit_code == 0);
  const std::string fitted = folder.read("whole.weights");
  CHECK((fitted == folder.read("parts.weights")));
  CHECK((fitted != reversi::kNet->embedded_file()));

  REQUIRE(fit(folder, "whole", "same.weights", {"--passes", "0", "--from", folder.path("whole.weights")})
              .exit_code == 0);
  CHECK((folder.read("same.weights") == fitted));

  const Finished again = fit(folder, "whole", "whole.weights", {"--passes", "1"});
  CHECK(again.exit_code == 1);
  CHECK_CONTAINS(again.err, "exists already");
  CHECK((folder.read("whole.weights") == fitted));
}

TEST_CASE("Quick labels are a run of their own, and a fresh fit learns from them") {
  const ScratchFolder folder;
  REQUIRE(label(folder.path("labels"), {"--games", "5"}).exit_code == 0);
  REQUIRE(label(folder.path("labels"), {"--games", "5", "--quick"}).exit_code == 0);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path("labels")), {}) == 2);

  REQUIRE(label(folder.path("labels"), {"--games", "500", "--quick"}).exit_code == 0);
  const auto error_after = [&](const char* passes) {
    const std::string out = fit(folder, "labels", passes, {"--fresh", "--passes", passes}).out;
    return std::stod(std::string(split_words(lines_of(out).at(1)).at(2)));
  };
  const double untrained = error_after("0");
  CHECK(untrained > 1000);
  CHECK(error_after("2") < 0.8 * untrained);
  CHECK_CONTAINS(
      run_cornerstone({"label", "--out", folder.path("more"), "--games", "1", "--quick", "--exact", "15"})
          .err,
      "at most 14");
}

TEST_CASE("fit names what is wrong with its labels or its net") {
  const ScratchFolder folder;
  CHECK_CONTAINS(fit(folder, "", "out").err, "holds no labels");
  CHECK_CONTAINS(fit(folder, "missing", "out").err, "cannot read");
  folder.write("cut.labels", "Cornerstone");
  CHECK_CONTAINS(fit(folder, "", "out").err, "cut.labels' is damaged");
  const std::string other = folder.write("other", ugolki::kNet3x3.embedded_file());
  CHECK_CONTAINS(fit(folder, "", "out", {"--from", other}).err, "holds a net for ugolki9");
  CHECK(!std::filesystem::exists(folder.path("out")));
}

}  // namespace cornerstone::test
