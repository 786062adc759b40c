#include "simd/cpu.h"

#include <algorithm>
#include <optional>
#include <string>

#include "base/error.h"
#include "simd/timing.h"

namespace cornerstone {
namespace {

std::optional<CpuLevel> chosen_level;

std::string needs_of(CpuLevel level) {
  if (level == CpuLevel::avx2) return "AVX2 or BMI2";
  return level == CpuLevel::avx512 ? "AVX-512 (F, VL, BW, DQ, CD, VNNI, VBMI2 and VPOPCNTDQ)"
                                   : "the NEON of 64-bit ARM";
}

}  // namespace

bool cpu_supports(CpuLevel level) {
#if defined(__x86_64__)
  // The same lists as the targets in simd/hot.h. The builtin also checks that the system saves the registers.
  if (level == CpuLevel::avx2) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  }
  if (level == CpuLevel::avx512) {
    return cpu_supports(CpuLevel::avx2) && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512cd") &&
           __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("avx512vpopcntdq");
  }
#endif
  return std::ranges::count(kBuiltLevels, level) != 0;
}

std::vector<CpuLevel> supported_cpu_levels() {
  std::vector<CpuLevel> levels;
  for (const CpuLevel level : kBuiltLevels) {
    if (cpu_supports(level)) levels.push_back(level);
  }
  return levels;
}

CpuLevel best_cpu_level() {
  static const CpuLevel best = cpu_supports(CpuLevel::avx512) ? faster_of(CpuLevel::avx2, CpuLevel::avx512)
                                                              : supported_cpu_levels().back();
  return best;
}

CpuLevel active_cpu_level() { return chosen_level ? *chosen_level : best_cpu_level(); }

void use_cpu_level(CpuLevel level) {
  if (!cpu_supports(level)) {
    throw Error(ErrorCode::bad_argument,
                "this CPU lacks " + needs_of(level) + "; use --cpu auto or --cpu portable");
  }
  chosen_level = level;
}

}  // namespace cornerstone
