// Fits the solver's forecast net to a large net's judgements, and to what the solver's proofs cost.
#pragma once

#include <memory>

#include "games/reversi/eval/forecast_net.h"
#include "simd/cpu.h"
#include "train/game_training.h"

namespace cornerstone::reversi {

template <CpuLevel>
struct ForecastFitBuild {
  static std::unique_ptr<ForecastNet> get(const Weights& teacher, const train::DistilSettings& settings);
};

}  // namespace cornerstone::reversi
