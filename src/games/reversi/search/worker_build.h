#pragma once

#include "search/worker.h"

namespace cornerstone::reversi {

template <CpuLevel>
struct WorkerBuild {
  static std::unique_ptr<Worker> get(const WorkerSetup& setup);
};

}  // namespace cornerstone::reversi
