// Hot code is built once per CPU level from the same source, which marks it like this:
//
//   #include <standard and project headers, first>
//   namespace cornerstone::some_part {
//   CORNERSTONE_BEGIN_HOT
//   ...
//   CORNERSTONE_END_HOT
//   }
//
// Each level gets its own inline namespace, and only the marked code gets the level's instructions. A -march
// flag would not do: the linker could keep the AVX2 copy of a shared inline function for the portable path.
// Files that CMake does not list as hot see the portable level.
//
// Between the marks, globals are constexpr (an initialiser would run on every CPU), and vector code stays out
// of lambdas and in-class friends, which some compilers leave at the portable level.
#pragma once

#include "simd/cpu.h"

// cpu_supports() asks the CPU for the same lists. NEON needs none, since every AArch64 compiler assumes it.
#if defined(CORNERSTONE_AVX512)
#define CORNERSTONE_LEVEL avx512
#define CORNERSTONE_TARGET \
  "avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx512vnni,avx512vbmi2,avx512vpopcntdq"
#elif defined(CORNERSTONE_AVX2)
#define CORNERSTONE_LEVEL avx2
#define CORNERSTONE_TARGET "avx2,bmi,bmi2,popcnt"
#elif defined(CORNERSTONE_NEON)
#define CORNERSTONE_LEVEL neon
#else
#define CORNERSTONE_LEVEL portable
#endif

// The second step lets macros in the text expand.
#define CORNERSTONE_PRAGMA(...) CORNERSTONE_PRAGMA_AS_WRITTEN(__VA_ARGS__)
#define CORNERSTONE_PRAGMA_AS_WRITTEN(...) _Pragma(#__VA_ARGS__)

// clang-format off
#if !defined(CORNERSTONE_TARGET)
#define CORNERSTONE_BEGIN_HOT inline namespace CORNERSTONE_LEVEL {
#define CORNERSTONE_END_HOT }
#elif defined(__clang__)
#define CORNERSTONE_BEGIN_HOT \
  CORNERSTONE_PRAGMA(clang attribute push(__attribute__((target(CORNERSTONE_TARGET))), apply_to = function)) \
  inline namespace CORNERSTONE_LEVEL {
#define CORNERSTONE_END_HOT } _Pragma("clang attribute pop")
#else
#define CORNERSTONE_BEGIN_HOT \
  _Pragma("GCC push_options") CORNERSTONE_PRAGMA(GCC target(CORNERSTONE_TARGET)) \
  inline namespace CORNERSTONE_LEVEL {
#define CORNERSTONE_END_HOT } _Pragma("GCC pop_options")
#endif
// clang-format on

namespace cornerstone {

// The level that this translation unit is being built for.
constexpr CpuLevel kHotLevel = CpuLevel::CORNERSTONE_LEVEL;

}  // namespace cornerstone
