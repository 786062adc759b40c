// Fixed-size vectors of floats. Every CPU level adds in the same order, and so gets the same result.
#pragma once

#include <array>

#include "simd/vectors.h"

namespace cornerstone::train {

template <int kSize>
struct alignas(64) Floats {
  std::array<float, kSize> values;

  float& operator[](int index) { return values[index]; }
  float operator[](int index) const { return values[index]; }
};

CORNERSTONE_BEGIN_HOT

template <class Array>
constexpr int kVectorsIn = sizeof(Array) / sizeof(FloatVector);

template <class Array>
inline FloatVector& vector_at(Array& vector, int index) {
  return reinterpret_cast<FloatVector*>(&vector)[index];
}

template <class Array>
inline FloatVector vector_at(const Array& vector, int index) {
  return reinterpret_cast<const FloatVector*>(&vector)[index];
}

template <class Array>
inline float dot(const Array& a, const Array& b) {
  Floats<16> sums{};
  constexpr int kSums = kVectorsIn<Floats<16>>;
#pragma GCC unroll 32
  for (int i = 0; i < kVectorsIn<Array>; ++i) vector_at(sums, i % kSums) += vector_at(a, i) * vector_at(b, i);
  using Four = float __attribute__((vector_size(16), may_alias));
  const auto* fours = reinterpret_cast<const Four*>(&sums);
  const Four four = (fours[0] + fours[2]) + (fours[1] + fours[3]);
  return (four[0] + four[2]) + (four[1] + four[3]);
}

template <class Array>
inline void add_scaled(Array& sum, float factor, const Array& addend) {
#pragma GCC unroll 32
  for (int i = 0; i < kVectorsIn<Array>; ++i) vector_at(sum, i) += factor * vector_at(addend, i);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::train
