// Fixed-size vectors of floats. Every CPU level adds in the same order, and so gets the same result.
#pragma once

#include <array>

#include "simd/hot.h"

namespace cornerstone::reversi {

template <int kSize>
struct alignas(64) Floats {
  std::array<float, kSize> values;

  float& operator[](int index) { return values[index]; }
  float operator[](int index) const { return values[index]; }
};

CORNERSTONE_BEGIN_HOT

// As many floats as fit in a register.
using Pack = float __attribute__((vector_size(CORNERSTONE_AVX2 ? 32 : 16), may_alias));

template <class Vector>
constexpr int kPacksIn = sizeof(Vector) / sizeof(Pack);

template <class Vector>
inline Pack& pack(Vector& vector, int index) {
  return reinterpret_cast<Pack*>(&vector)[index];
}

template <class Vector>
inline Pack pack(const Vector& vector, int index) {
  return reinterpret_cast<const Pack*>(&vector)[index];
}

inline Pack clamped(Pack value, float low, float high) {
#if CORNERSTONE_AVX2
  return _mm256_min_ps(_mm256_max_ps(value, _mm256_set1_ps(low)), _mm256_set1_ps(high));
#else
  const Pack raised = value > low ? value : Pack{} + low;
  return raised < high ? raised : Pack{} + high;
#endif
}

template <class Vector>
inline float dot(const Vector& a, const Vector& b) {
  Floats<16> sums{};
  constexpr int kSums = kPacksIn<Floats<16>>;
#pragma GCC unroll 32
  for (int i = 0; i < kPacksIn<Vector>; ++i) pack(sums, i % kSums) += pack(a, i) * pack(b, i);
  using Four = float __attribute__((vector_size(16), may_alias));
  const auto* fours = reinterpret_cast<const Four*>(&sums);
  const Four four = (fours[0] + fours[2]) + (fours[1] + fours[3]);
  return (four[0] + four[2]) + (four[1] + four[3]);
}

template <class Vector>
inline void add_scaled(Vector& sum, float factor, const Vector& addend) {
#pragma GCC unroll 32
  for (int i = 0; i < kPacksIn<Vector>; ++i) pack(sum, i) += factor * pack(addend, i);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
