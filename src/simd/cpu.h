// Which build of the hot code runs.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace cornerstone {

enum class CpuLevel { portable, avx2, avx512, neon };

constexpr std::array kCpuLevels = {CpuLevel::portable, CpuLevel::avx2, CpuLevel::avx512, CpuLevel::neon};

// The levels that this build has. CMakeLists.txt lists the same.
#if defined(__x86_64__)
constexpr std::array kBuiltLevels = {CpuLevel::portable, CpuLevel::avx2, CpuLevel::avx512};
#elif defined(__AARCH64EL__)
constexpr std::array kBuiltLevels = {CpuLevel::portable, CpuLevel::neon};
#else
constexpr std::array kBuiltLevels = {CpuLevel::portable};
#endif

constexpr std::string_view name_of(CpuLevel level) {
  constexpr std::array<std::string_view, kCpuLevels.size()> kNames = {"portable", "avx2", "avx512", "neon"};
  return kNames[static_cast<std::size_t>(level)];
}

bool cpu_supports(CpuLevel level);

// The portable level comes first.
std::vector<CpuLevel> supported_cpu_levels();

// What `auto` means. On a CPU with AVX-512, the first call times that level against AVX2.
CpuLevel best_cpu_level();

// The best level, until `use_cpu_level` says otherwise.
CpuLevel active_cpu_level();

// Affects searches made from now on. Throws a bad-argument Error if this CPU lacks the level.
void use_cpu_level(CpuLevel level);

// Runs one build of some hot code. `Build<level>::get` is defined in a file that is built once per level.
// This CPU must support the level.
template <template <CpuLevel> class Build, std::size_t kIndex = kBuiltLevels.size() - 1, class... Arguments>
decltype(auto) from_level(CpuLevel level, Arguments&&... arguments) {
  if constexpr (kIndex > 0) {
    if (level != kBuiltLevels[kIndex]) return from_level<Build, kIndex - 1>(level, arguments...);
  }
  return Build<kBuiltLevels[kIndex]>::get(arguments...);
}

template <template <CpuLevel> class Build, class... Arguments>
decltype(auto) from_active_level(Arguments&&... arguments) {
  return from_level<Build>(active_cpu_level(), arguments...);
}

}  // namespace cornerstone
