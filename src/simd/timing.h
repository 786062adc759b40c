// Timing one CPU level against another, since a newer level is not faster on every CPU.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "simd/cpu.h"

namespace cornerstone {

// Some microseconds of work like a search's: bitboard fills and a small net. Every level returns the same.
template <CpuLevel level>
struct TimedWorkBuild {
  static std::uint64_t get();
};

std::chrono::nanoseconds time_work(CpuLevel level);

// Returns `rival` only if it is clearly the faster.
CpuLevel faster_of(CpuLevel usual, CpuLevel rival,
                   const std::function<std::chrono::nanoseconds(CpuLevel)>& time = time_work);

}  // namespace cornerstone
