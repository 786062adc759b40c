// Games against itself, and the labels that they give.
#pragma once

#include <vector>

#include "games/reversi/eval/net.h"
#include "simd/cpu.h"
#include "train/trainer.h"

namespace cornerstone::reversi {

struct Effort {
  static constexpr int kMostSolvedEmpties = 14;

  int depth;           // of the search for each move
  int solved_empties;  // from here on, scores are exact
  double lambda;       // how much of a label comes from later play, not from its own search: TD(lambda)
};

template <CpuLevel>
struct SelfPlayBuild {
  static std::vector<train::Sample> get(const Net& net, const Effort& effort, int games, std::uint64_t seed);
};

}  // namespace cornerstone::reversi
