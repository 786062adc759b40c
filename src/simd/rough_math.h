// An exponential and a logarithm within 1%. Unlike the library's, they give the same bits on every platform.
#pragma once

#include <bit>
#include <cstdint>

#include "simd/vectors.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

// Every CPU level has vectors of this width, and so rounds alike.
using FourFloats = float __attribute__((vector_size(16)));
using FourInts = std::int32_t __attribute__((vector_size(16)));

constexpr float from_hundredths(int hundredths) { return static_cast<float>(hundredths) * 0.01F; }

inline FourFloats rough_exp(FourFloats power) {
  const FourFloats twos = greater_of(power * 1.442695F, FourFloats{} - 60) + 127;
  const FourInts whole = __builtin_convertvector(twos, FourInts);
  const FourFloats part = twos - __builtin_convertvector(whole, FourFloats);
  return reinterpret_cast<FourFloats>(whole << 23) * (1 + part * (0.6565F + 0.3435F * part));
}

inline float rough_exp(float power) { return rough_exp(FourFloats{} + power)[0]; }

inline float sum_of(FourFloats four) { return (four[0] + four[2]) + (four[1] + four[3]); }

inline float rough_log(float number) {
  const auto bits = std::bit_cast<std::int32_t>(number);
  const float part = std::bit_cast<float>((bits & 0x7fffff) | 0x3f800000) - 1;
  return 0.693147F * (static_cast<float>((bits >> 23) - 127) + part * (1.3466F - 0.3466F * part));
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
