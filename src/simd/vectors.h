// The vector layer. Its types are the compilers' own, so operators and comparisons apply to every lane, and a
// plain number is copied to all. What operators cannot say quickly is in one file for each CPU level, and
// plain.h and portable.h describe it. No other folder has an intrinsic.
#pragma once

#include <cstring>

#include "simd/hot.h"

#if defined(CORNERSTONE_AVX512)
#include "simd/avx512.h"
#elif defined(CORNERSTONE_AVX2)
#include "simd/avx2.h"
#elif defined(CORNERSTONE_NEON)
#include "simd/neon.h"
#elif defined(__wasm_simd128__)
#include "simd/simd128.h"
#else
#include "simd/portable.h"
#endif

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <class Vector, class Element>
constexpr int kLanesOf = sizeof(Vector) / sizeof(Element);

constexpr int kLaneCount = kLanesOf<Lanes, Bitboard>;
constexpr int kBatchSize = kLanesOf<Batch, Bitboard>;

// Some operations work within each piece of a vector.
constexpr int kPieceBytes = 16;

template <class Vector>
inline Vector load_vector(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

// Fills the whole vector or its first half. The rest may then hold anything.
template <class Vector, int kBytes>
inline Vector load_first(const void* source) {
  if constexpr (kBytes == sizeof(Vector)) {
    return load_vector<Vector>(source);
  } else {
    static_assert(kBytes == sizeof(Lanes) && 2 * kBytes == sizeof(Vector));
    const auto half = load_vector<std::enable_if_t<kBytes != 0, Lanes>>(source);
    return reinterpret_cast<Vector>(__builtin_shufflevector(half, half, 0, 1, 2, 3, -1, -1, -1, -1));
  }
}

template <class Vector>
inline void store_vector(void* target, Vector vector) {
  std::memcpy(target, &vector, sizeof vector);
}

inline Lanes load_lanes(const Bitboard* sets) { return load_vector<Lanes>(sets); }
inline void store_lanes(Bitboard* sets, Lanes lanes) { store_vector(sets, lanes); }
inline Lanes in_every_lane(Bitboard set) { return Lanes{} + set; }

inline Batch lane_numbers() {
  static constexpr Bitboard kNumbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
  return load_vector<Batch>(kNumbers);
}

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
