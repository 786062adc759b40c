// Which build of the hot code runs.
#pragma once

#include <string_view>

namespace cornerstone {

enum class CpuLevel { portable, avx2 };

#if defined(__x86_64__)
constexpr CpuLevel kHighestBuiltLevel = CpuLevel::avx2;
#else
constexpr CpuLevel kHighestBuiltLevel = CpuLevel::portable;
#endif

constexpr std::string_view name_of(CpuLevel level) { return level == CpuLevel::avx2 ? "avx2" : "portable"; }

bool cpu_supports(CpuLevel level);

// The best level that this CPU supports, until `use_cpu_level` says otherwise.
CpuLevel active_cpu_level();

// Affects searches made from now on. Throws a bad-argument Error if this CPU lacks the level.
void use_cpu_level(CpuLevel level);

// Picks a build of some hot code. `Build<level>::get` is defined in a file that is built once per level.
template <template <CpuLevel> class Build, class... Arguments>
decltype(auto) from_active_level(Arguments&&... arguments) {
  if constexpr (kHighestBuiltLevel == CpuLevel::avx2) {
    if (active_cpu_level() == CpuLevel::avx2) return Build<CpuLevel::avx2>::get(arguments...);
  }
  return Build<CpuLevel::portable>::get(arguments...);
}

}  // namespace cornerstone
