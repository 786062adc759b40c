#include <filesystem>

#include "base/text.h"
#include "games/reversi/module.h"
#include "games/ugolki/layout.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "train/label_folder.h"

namespace cornerstone::test {
namespace {

Finished label(const std::string& folder, std::vector<std::string> more) {
  more.insert(more.begin(), {"label", "--game", "reversi", "--out", folder, "--depth", "2", "--exact", "8"});
  return run_cornerstone(more);
}

Finished fit(const ScratchFolder& folder, const char* labels, const char* out,
             std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"fit", folder.path(labels), "--out", folder.path(out), "--calibrate", "0"});
  return run_cornerstone(more);
}

}  // namespace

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
}

TEST_CASE("label takes the default game, and fit takes the game and layout of its labels") {
  const ScratchFolder folder;
  const auto label_with = [&](const char* out, std::vector<std::string> more) {
    more.insert(more.begin(), {"label", "--out", folder.path(out), "--games", "2", "--nodes", "50"});
    return run_cornerstone(more);
  };
  REQUIRE(label_with("usual", {}).exit_code == 0);
  CHECK(train::net_of_labels(folder.path("usual")) == &ugolki::kNet3x3);
  REQUIRE(label_with("triangle", {"--rules", "10"}).exit_code == 0);
  REQUIRE(run_cornerstone({"fit", folder.path("triangle"), "--out", folder.path("net")}).exit_code == 0);
  CHECK(Weights::load(folder.path("net")).kind() == &ugolki::kNetTriangle);
  REQUIRE(label_with("counted", {"--rules", "16 overstay count"}).exit_code == 0);
  REQUIRE(run_cornerstone({"fit", folder.path("counted"), "--out", folder.path("other")}).exit_code == 0);
  CHECK(Weights::load(folder.path("other")).kind() == &ugolki::kNet4x4Counted);
  REQUIRE(label_with("respelled", {"--rules", "overstay count 16"}).exit_code == 0);
  CHECK(train::net_of_labels(folder.path("respelled")) == &ugolki::kNet4x4Counted);
  CHECK_CONTAINS(label_with("refused", {"--rules", "12 overstay count"}).err, "serves every other setting");

  REQUIRE(label(folder.path("discs"), {"--games", "2"}).exit_code == 0);
  const Finished mixed = label_with("discs", {});
  CHECK(mixed.exit_code == 1);
  CHECK_CONTAINS(mixed.err, "holds no labels for ugolki9, only for reversi");
  CHECK_CONTAINS(fit(folder, "discs", "out", {folder.path("usual")}).err, "only for ugolki9");
  CHECK_CONTAINS(fit(folder, "usual", "out", {"--game", "reversi"}).err, "only for ugolki9");
}

TEST_CASE("A flag of label or fit that the game has no use for is a wrong call") {
  const ScratchFolder folder;
  const std::string labels = folder.path("labels");
  CHECK(label(labels, {"--games", "1", "--nodes", "9"}).exit_code == 2);
  for (const char* flag : {"--quick", "--depth=2", "--exact=2"})
    CHECK(run_cornerstone({"label", "--out", labels, "--games", "1", flag}).exit_code == 2);
  REQUIRE(run_cornerstone({"label", "--out", labels, "--games", "1", "--nodes", "9"}).exit_code == 0);
  CHECK(fit(folder, "labels", "out").exit_code == 2);
}

TEST_CASE("fit takes its learning rate under either name") {
  const ScratchFolder folder;
  REQUIRE(label(folder.path("labels"), {"--games", "20"}).exit_code == 0);
  const auto fitted = [&](const char* out, const std::vector<std::string>& more) {
    REQUIRE(fit(folder, "labels", out, more).exit_code == 0);
    return folder.read(out);
  };
  const std::string fast = fitted("a", {"--learning-rate", "90"});
  CHECK((fitted("b", {"--pace", "90"}) == fast));
  CHECK((fitted("c", {}) != fast));
}

TEST_CASE("Labels against another net are a run of their own, and only for its layout") {
  const ScratchFolder folder;
  const std::string net = folder.write("net", ugolki::kNet3x3.embedded_file());
  const auto ugolki_label = [&](std::vector<std::string> more) {
    more.insert(more.begin(), {"label", "--out", folder.path("labels"), "--games", "2", "--nodes", "100"});
    return run_cornerstone(more);
  };
  CHECK_CONTAINS(ugolki_label({"--rules", "12", "--against", net}).err, "holds a net for ugolki9");
  CHECK_CONTAINS(label(folder.path("labels"), {"--games", "2", "--against", net}).err, "takes no --against");
  REQUIRE(ugolki_label({}).exit_code == 0);
  REQUIRE(ugolki_label({"--against", net}).exit_code == 0);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path("labels")), {}) == 2);
}

TEST_CASE("fit refuses its output before it reads any label") {
  const ScratchFolder folder;
  folder.write("notes", "mine");
  folder.write("net", ugolki::kNet3x3.embedded_file());
  CHECK_CONTAINS(fit(folder, "missing", "no/out").err, "its folder does not exist");
  CHECK_CONTAINS(fit(folder, "missing", "notes").err, "notes': it holds");
  CHECK_CONTAINS(fit(folder, "missing", "net").err, "exists already");
  CHECK(folder.read("notes") == "mine");
}

TEST_CASE("fit names what is wrong with its labels or its net") {
  const ScratchFolder folder;
  CHECK_CONTAINS(fit(folder, "", "out").err, "holds no labels");
  CHECK_CONTAINS(fit(folder, "missing", "out").err, "cannot read");
  folder.write("cut.labels", "Cornerstone");
  CHECK_CONTAINS(fit(folder, "", "out").err, "cut.labels' is damaged");
  std::filesystem::remove(folder.path("cut.labels"));
  train::write_labels(folder.path("crowd.labels"), &ugolki::kNet3x3, 0, {{{.mover = ~Bitboard{0}}}});
  CHECK_CONTAINS(fit(folder, "", "out").err, "holds no labels for any net");
  REQUIRE(label(folder.path("labels"), {"--games", "1"}).exit_code == 0);
  const std::string other = folder.write("other", ugolki::kNet3x3.embedded_file());
  CHECK_CONTAINS(fit(folder, "labels", "out", {"--from", other}).err, "holds a net for ugolki9");
  CHECK(!std::filesystem::exists(folder.path("out")));
}

}  // namespace cornerstone::test
