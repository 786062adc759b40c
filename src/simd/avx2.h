// The vector operations with AVX2. portable.h says what each computes. Include vectors.h.
#pragma once

#include <immintrin.h>

#include <cstdint>

#include "base/bitboard.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

constexpr int kVectorBytes = 32;

using Bytes = std::int8_t __attribute__((vector_size(kVectorBytes)));
using Shorts = std::int16_t __attribute__((vector_size(kVectorBytes)));
using Ints = std::int32_t __attribute__((vector_size(kVectorBytes)));
using UnsignedShorts = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using FloatVector = float __attribute__((vector_size(kVectorBytes), may_alias));
using Lanes = Bitboard __attribute__((vector_size(kVectorBytes)));

template <class Vector>
inline __m256i as_register(Vector vector) {
  return reinterpret_cast<__m256i>(vector);
}

inline bool any(Lanes lanes) { return _mm256_testz_si256(as_register(lanes), as_register(lanes)) == 0; }

inline Lanes count_each(Lanes lanes) {
  const __m256i bits_in_nibble =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  constexpr Bitboard kLowNibbles = 0x0f0f0f0f0f0f0f0f;
  const __m256i low = _mm256_shuffle_epi8(bits_in_nibble, as_register(lanes & kLowNibbles));
  const __m256i high = _mm256_shuffle_epi8(bits_in_nibble, as_register(lanes >> 4 & kLowNibbles));
  return reinterpret_cast<Lanes>(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()));
}

inline Bitboard union_of(Lanes lanes) {
  const __m128i two =
      _mm256_castsi256_si128(as_register(lanes)) | _mm256_extracti128_si256(as_register(lanes), 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(two | _mm_unpackhi_epi64(two, two)));
}

inline Lanes where_empty(Lanes lanes) { return reinterpret_cast<Lanes>(lanes == 0); }

inline Bytes add_saturating(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(_mm256_adds_epi8(as_register(a), as_register(b)));
}

inline Ints add_dot_products(Ints sums, std::uint32_t inputs, Bytes weights, std::uint32_t more_inputs,
                             Bytes more_weights) {
  const __m256i first =
      _mm256_maddubs_epi16(_mm256_set1_epi32(static_cast<int>(inputs)), as_register(weights));
  const __m256i second =
      _mm256_maddubs_epi16(_mm256_set1_epi32(static_cast<int>(more_inputs)), as_register(more_weights));
  return sums +
         reinterpret_cast<Ints>(_mm256_madd_epi16(_mm256_add_epi16(first, second), _mm256_set1_epi16(1)));
}

inline Shorts narrowed(Ints low, Ints high) {
  const __m256i interleaved = _mm256_packs_epi32(as_register(low), as_register(high));
  return reinterpret_cast<Shorts>(_mm256_permute4x64_epi64(interleaved, 0b11'01'10'00));
}

inline Shorts add_saturating(Shorts a, Shorts b) {
  return reinterpret_cast<Shorts>(_mm256_adds_epi16(as_register(a), as_register(b)));
}

inline Shorts multiply_fractions(Shorts a, Shorts b) {
  return reinterpret_cast<Shorts>(_mm256_mulhrs_epi16(as_register(a), as_register(b)));
}

class DotProduct {
 public:
  void add(Shorts a, Shorts b) {
    sums_ = _mm256_add_epi32(sums_, _mm256_madd_epi16(as_register(a), as_register(b)));
  }

  std::uint32_t sum() const {
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(sums_), _mm256_extracti128_si256(sums_, 1));
    four = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0b01'00'11'10));
    return _mm_cvtsi128_si32(_mm_add_epi32(four, _mm_shuffle_epi32(four, 0b10'11'00'01)));
  }

 private:
  __m256i sums_{};
};

inline FloatVector clamped(FloatVector value, float low, float high) {
  return _mm256_min_ps(_mm256_max_ps(value, _mm256_set1_ps(low)), _mm256_set1_ps(high));
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
