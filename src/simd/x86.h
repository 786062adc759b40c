// The part of the vector layer that AVX2 and AVX-512 share: four bitboards in one register.
#pragma once

#include <immintrin.h>

#include <cstdint>

#include "base/bitboard.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

using Lanes = Bitboard __attribute__((vector_size(32)));
using ShortLanes = std::uint16_t __attribute__((vector_size(32)));

template <class Vector>
inline __m256i ymm(Vector vector) {
  return reinterpret_cast<__m256i>(vector);
}

inline bool any(Lanes lanes) { return _mm256_testz_si256(ymm(lanes), ymm(lanes)) == 0; }

inline Bitboard first_lane(Lanes lanes) { return lanes[0]; }

inline Bitboard union_of(Lanes lanes) {
  const __m128i two = _mm256_castsi256_si128(ymm(lanes)) | _mm256_extracti128_si256(ymm(lanes), 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(two | _mm_unpackhi_epi64(two, two)));
}

inline Lanes union_in_every_lane(Lanes lanes) {
  const __m256i pairs = ymm(lanes) | _mm256_shuffle_epi32(ymm(lanes), 0b01'00'11'10);
  return reinterpret_cast<Lanes>(pairs | _mm256_permute2x128_si256(pairs, pairs, 1));
}

inline Lanes where_empty(Lanes lanes) { return reinterpret_cast<Lanes>(lanes == 0); }

inline std::uint32_t sum_of_ints(__m256i eight) {
  __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
  four = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0b01'00'11'10));
  return _mm_cvtsi128_si32(_mm_add_epi32(four, _mm_shuffle_epi32(four, 0b10'11'00'01)));
}

inline unsigned least_of_shorts(__m128i eight) { return _mm_cvtsi128_si32(_mm_minpos_epu16(eight)) & 0xffff; }

// The shuffle that reverses the bytes of two bitboards.
inline __m128i mirroring() { return _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8); }

CORNERSTONE_END_HOT
}  // namespace cornerstone
