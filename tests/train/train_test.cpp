#include <filesystem>

#include "games/ugolki/layout.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

Finished train(const std::string& folder, std::vector<std::string> more) {
  more.insert(more.begin(), {"train", "--out", folder, "--effort", "26"});
  return run_cornerstone(more);
}

}  // namespace

TEST_CASE("train names a folder that cannot be made") {
  const ScratchFolder folder;
  const Finished finished = train(folder.write("file", ""), {});
  CHECK(finished.exit_code == 1);
  CHECK_CONTAINS(finished.err, "file' cannot be made a folder");
}

TEST_CASE("Training leaves alone weights that it did not make") {
  const ScratchFolder folder;
  const std::string content(ugolki::kNet3x3.embedded_file());
  const std::string precious = folder.write("round-01.weights", content);
  const Finished finished = train(folder.path(""), {"--rounds", "1"});
  CHECK(finished.exit_code == 1);
  CHECK_CONTAINS(finished.err, "round-01.weights' exists already");
  CHECK((folder.read("round-01.weights") == content));
  CHECK(!std::filesystem::exists(folder.path("round-01")));
  std::filesystem::remove(precious);
  CHECK(train(folder.path(""), {"--rounds", "1"}).exit_code == 0);
}

TEST_CASE("Training gives the same weights whole, resumed or in shards, and the engine loads them") {
  const ScratchFolder folder;
  const Finished whole = train(folder.path("whole"), {"--rounds", "2"});
  REQUIRE(whole.exit_code == 0);
  CHECK_CONTAINS(whole.out, "held-out error");

  CHECK(train(folder.path("parts"), {"--rounds", "1"}).exit_code == 0);
  for (const char* shard : {"2/2", "1/2"})
    CHECK(train(folder.path("parts"), {"--shard", shard}).exit_code == 0);
  CHECK(!std::filesystem::exists(folder.path("parts/round-02.weights")));
  CHECK(train(folder.path("parts"), {"--rounds", "2"}).exit_code == 0);
  CHECK((folder.read("parts/round-02.weights") == folder.read("whole/round-02.weights")));

  const std::string load = "setoption name EvalFile value " + folder.path("whole/round-02.weights") + '\n';
  const std::string usual = run_cornerstone({"--batch"}, "go depth 3\n").out;
  const Finished loaded = run_cornerstone({"--batch"}, load + "go depth 3\n");
  CHECK((loaded.exit_code == 0 && loaded.out != usual));
  CHECK(run_cornerstone({"--batch"}, load + "setoption name EvalFile value\ngo depth 3\n").out == usual);

  const Finished other = train(folder.path("whole"), {"--rules", "12"});
  CHECK(other.exit_code == 1);
  CHECK_CONTAINS(other.err, "another game, seed or effort");
}

TEST_CASE("A round of train is a folder of labels, from which fit takes the game") {
  const ScratchFolder folder;
  REQUIRE(run_cornerstone(
              {"train", "--game", "reversi", "--out", folder.path("run"), "--effort", "1", "--rounds", "2"})
              .exit_code == 0);
  for (const char* labels : {"run", "run/round-02"}) {
    CHECK(run_cornerstone(
              {"fit", folder.path(labels), "--out", folder.path(labels) + ".net", "--calibrate", "0"})
              .exit_code == 0);
  }
}

TEST_CASE("train refuses a folder in which another seed has only begun") {
  const ScratchFolder folder;
  REQUIRE(train(folder.path("run"), {"--shard", "3/3"}).exit_code == 0);
  CHECK_CONTAINS(train(folder.path("run"), {"--seed", "2"}).err, "another game, seed or effort");
}

}  // namespace cornerstone::test
