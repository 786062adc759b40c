#pragma once

#include "search/worker.h"

namespace cornerstone::ugolki {

template <CpuLevel>
struct WorkerBuild {
  static std::unique_ptr<Worker> get(const WorkerSetup& setup);
};

}  // namespace cornerstone::ugolki
