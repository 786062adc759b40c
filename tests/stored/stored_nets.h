// What the tests of both games' stored nets share.
#pragma once

#include <string>
#include <vector>

#include "core/game.h"
#include "search/searcher.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {

inline void unpack_nets(GameKind game, const std::string& version, const ScratchFolder& folder) {
  const std::string archive =
      (source_dir() / "tests/stored" / version / name_of(game)).string() + "-nets.tar.xz";
  REQUIRE(run({"cmake", "-E", "chdir", folder.path(), "cmake", "-E", "tar", "xf", archive}).exit_code == 0);
}

// By the archive's net of this name, at every `step`th ply from `first`. One ply deep, so that only the net
// counts.
inline std::vector<int> scores_along(const Game& game, std::size_t first, std::size_t step,
                                     const std::string& version, const std::string& net) {
  const ScratchFolder folder;
  unpack_nets(game.kind(), version, folder);
  const WeightsChoice choice(Weights::load(folder.path(net)));
  Searcher searcher(1);
  searcher.set_weights(choice);
  std::vector<int> scores;
  for (std::size_t ply = first; ply <= game.moves().size(); ply += step)
    scores.push_back(searcher.search(game.rules(), game.position_before(ply), {.limits = {.depth = 1}})
                         .best()
                         .score.centi);
  return scores;
}

// The archive's `training` folder has one round, with the net that `train` must go on from.
inline void check_training_goes_on(GameKind game, const std::string& version) {
  INFO(version);
  const ScratchFolder folder;
  unpack_nets(game, version, folder);
  const std::string state = folder.read("training/round-01.state"),
                    net = folder.read("training/round-01.weights");
  const Finished trained = run_cornerstone({"train", "--game", std::string(name_of(game)), "--out",
                                            folder.path("training"), "--effort", "1", "--rounds", "2"});
  CHECK(trained.out.starts_with("round 2 of"));
  CHECK(Weights::load(folder.path("training/round-02.weights")).kind() == Weights::parse(net).kind());
  CHECK((folder.read("training/round-01.state") == state && folder.read("training/round-01.weights") == net));
}

}  // namespace cornerstone::test
