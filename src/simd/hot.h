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

#ifndef CORNERSTONE_AVX2
#define CORNERSTONE_AVX2 0
#endif

// clang-format off
#if !CORNERSTONE_AVX2
#define CORNERSTONE_BEGIN_HOT inline namespace portable {
#define CORNERSTONE_END_HOT }
#elif defined(__clang__)
#define CORNERSTONE_BEGIN_HOT \
  _Pragma("clang attribute push(__attribute__((target(\"avx2,bmi,bmi2,popcnt\"))), apply_to = function)") \
  inline namespace avx2 {
#define CORNERSTONE_END_HOT } _Pragma("clang attribute pop")
#else
#define CORNERSTONE_BEGIN_HOT \
  _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2,popcnt\")") \
  inline namespace avx2 {
#define CORNERSTONE_END_HOT } _Pragma("GCC pop_options")
#endif
// clang-format on

namespace cornerstone {

// The level that this translation unit is being built for.
constexpr CpuLevel kHotLevel = CORNERSTONE_AVX2 ? CpuLevel::avx2 : CpuLevel::portable;

}  // namespace cornerstone
