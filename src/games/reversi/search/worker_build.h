#pragma once

#include "search/prover.h"
#include "search/worker.h"

namespace cornerstone::reversi {

template <CpuLevel>
struct WorkerBuild {
  static std::unique_ptr<Worker> get(const WorkerSetup& setup);
};

template <CpuLevel>
struct ProverBuild {
  static std::unique_ptr<Prover> get(const WorkerSetup& setup);
};

}  // namespace cornerstone::reversi
