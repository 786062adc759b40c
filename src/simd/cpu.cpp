#include "simd/cpu.h"

#include "base/error.h"

namespace cornerstone {
namespace {

CpuLevel& chosen_level() {
  static CpuLevel level = cpu_supports(CpuLevel::avx2) ? CpuLevel::avx2 : CpuLevel::portable;
  return level;
}

}  // namespace

bool cpu_supports(CpuLevel level) {
  if (level == CpuLevel::portable) return true;
#if defined(__x86_64__)
  // The same list as the target in simd/hot.h.
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

CpuLevel active_cpu_level() { return chosen_level(); }

void use_cpu_level(CpuLevel level) {
  if (!cpu_supports(level)) {
    throw Error(ErrorCode::bad_argument, "this CPU lacks AVX2 or BMI2; use --cpu auto or --cpu portable");
  }
  chosen_level() = level;
}

}  // namespace cornerstone
