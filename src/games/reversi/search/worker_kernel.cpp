#include "games/reversi/search/expert.h"
#include "games/reversi/search/prover.h"
#include "games/reversi/search/worker_build.h"

namespace cornerstone::reversi {

template <CpuLevel level>
std::unique_ptr<Worker> WorkerBuild<level>::get(const WorkerSetup& setup) {
  return std::make_unique<Expert>(setup);
}

template <CpuLevel level>
std::unique_ptr<Prover> ProverBuild<level>::get(const WorkerSetup& setup) {
  return std::make_unique<ReversiProver>(setup);
}

template struct WorkerBuild<kHotLevel>;
template struct ProverBuild<kHotLevel>;

}  // namespace cornerstone::reversi
