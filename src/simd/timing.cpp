#include "simd/timing.h"

namespace cornerstone {

std::chrono::nanoseconds time_work(CpuLevel level) {
  const auto start = std::chrono::steady_clock::now();
  // Volatile, or the link-time optimiser could drop the work.
  [[maybe_unused]] const volatile std::uint64_t result = from_level<TimedWorkBuild>(level);
  return std::chrono::steady_clock::now() - start;
}

CpuLevel faster_of(CpuLevel usual, CpuLevel rival,
                   const std::function<std::chrono::nanoseconds(CpuLevel)>& time) {
  constexpr int kRounds = 21, kWinsNeeded = 14, kLeadPercent = 3;
  // Each round is judged alone, so an interruption or a change of clock speed spoils only that one.
  int wins = 0;
  for (int round = 0; round < kRounds; ++round) {
    const std::chrono::nanoseconds usual_time = time(usual);
    if (time(rival) * (100 + kLeadPercent) < usual_time * 100) ++wins;
  }
  return wins >= kWinsNeeded ? rival : usual;
}

}  // namespace cornerstone
