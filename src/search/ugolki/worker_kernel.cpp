#include "search/deepening.h"
#include "search/ugolki/model.h"

namespace cornerstone {

template <CpuLevel level>
std::unique_ptr<Worker> UgolkiWorkerBuild<level>::get(const WorkerSetup& setup) {
  return std::make_unique<Deepening<ugolki::Model>>(setup);
}

template struct UgolkiWorkerBuild<kHotLevel>;

}  // namespace cornerstone
