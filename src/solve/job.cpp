#include "solve/job.h"

#include "base/random.h"

namespace cornerstone::solve {

std::int64_t Job::id(std::size_t problem_number) const {
  constexpr int kBits = 40;
  std::uint64_t hash = scramble(problem_number);
  const auto mix = [&](auto part) { hash = scramble(hash + static_cast<std::uint64_t>(part)); };
  mix(kind);
  mix(kind == Kind::probe ? 0 : goal);  // two goals may need the same probe
  mix(probe.position.mover);
  mix(probe.position.waiting);
  mix(probe.threshold);
  mix(probe.pass);
  return static_cast<std::int64_t>(hash >> (64 - kBits));
}

}  // namespace cornerstone::solve
