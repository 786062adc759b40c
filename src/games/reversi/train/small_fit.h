// Fits a small net to the scores of a large one.
#pragma once

#include <vector>

#include "games/reversi/eval/small_net.h"
#include "simd/cpu.h"
#include "train/game_training.h"

namespace cornerstone::reversi {

// Gives the terms, and sets the student's heads.
template <CpuLevel>
struct SmallFitBuild {
  static std::vector<small_net::Terms> get(const Net& teacher, const train::DistilSettings& settings,
                                           Net& student);
};

}  // namespace cornerstone::reversi
