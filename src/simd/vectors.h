// The vector layer. Its types are the compilers' own, so operators and comparisons apply to every lane, and a
// plain number is copied to all. What operators cannot say quickly is in one file for each CPU level, and
// portable.h describes it. No other folder has an intrinsic.
#pragma once

#include <cstring>

#include "simd/hot.h"

#if CORNERSTONE_AVX2
#include "simd/avx2.h"
#else
#include "simd/portable.h"
#endif

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <class Vector, class Element>
constexpr int kLanesOf = sizeof(Vector) / sizeof(Element);

constexpr int kLaneCount = kLanesOf<Lanes, Bitboard>;

template <class Vector>
inline Vector load_vector(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

template <class Vector>
inline void store_vector(void* target, Vector vector) {
  std::memcpy(target, &vector, sizeof vector);
}

inline Lanes load_lanes(const Bitboard* sets) { return load_vector<Lanes>(sets); }
inline void store_lanes(Bitboard* sets, Lanes lanes) { store_vector(sets, lanes); }
inline Lanes in_every_lane(Bitboard set) { return Lanes{} + set; }

template <class Vector>
inline Vector greater_of(Vector a, Vector b) {
  return a > b ? a : b;
}

template <class Vector>
inline Vector lesser_of(Vector a, Vector b) {
  return a < b ? a : b;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
