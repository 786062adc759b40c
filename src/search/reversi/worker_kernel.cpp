#include "search/deepening.h"
#include "search/reversi/model.h"

namespace cornerstone {

template <CpuLevel level>
std::unique_ptr<Worker> ReversiWorkerBuild<level>::get(const WorkerSetup& setup) {
  return std::make_unique<Deepening<reversi::Model>>(setup);
}

template struct ReversiWorkerBuild<kHotLevel>;

}  // namespace cornerstone
