// The vector operations with AVX2. plain.h and portable.h say what each computes. Include vectors.h.
#pragma once

#include "simd/x86.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

constexpr int kVectorBytes = 32;

using Bytes = std::int8_t __attribute__((vector_size(kVectorBytes)));
using Shorts = std::int16_t __attribute__((vector_size(kVectorBytes)));
using Ints = std::int32_t __attribute__((vector_size(kVectorBytes)));
using UnsignedShorts = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using FloatVector = float __attribute__((vector_size(kVectorBytes), may_alias));
using Batch = Lanes;

inline Lanes count_each(Lanes lanes) {
  const __m256i bits_in_nibble =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  constexpr Bitboard kLowNibbles = 0x0f0f0f0f0f0f0f0f;
  const __m256i low = _mm256_shuffle_epi8(bits_in_nibble, ymm(lanes & kLowNibbles));
  const __m256i high = _mm256_shuffle_epi8(bits_in_nibble, ymm(lanes >> 4 & kLowNibbles));
  return reinterpret_cast<Lanes>(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()));
}

inline Lanes with_all_below(Lanes lanes, Lanes step) {
  lanes |= lanes >> step;
  lanes |= lanes >> (step + step);
  return lanes | lanes >> (step << 2);
}

inline Batch lowest_squares(Bitboard set) {
  std::uint32_t four = 0;
  for (int i = 0; i < 4; ++i, set &= set - 1) four |= static_cast<std::uint32_t>(_tzcnt_u64(set)) << 8 * i;
  return reinterpret_cast<Batch>(
      _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(static_cast<int>(four & 0x3f3f3f3f))));
}

inline Batch mirror_each(Batch sets) {
  return reinterpret_cast<Batch>(_mm256_shuffle_epi8(ymm(sets), _mm256_broadcastsi128_si256(mirroring())));
}

inline Batch add_if_meeting(Batch sum, Batch a, Batch b, Batch addend) {
  return sum + (addend & ~where_empty(a & b));
}

inline Batch times(Batch numbers, int factor) {
  return reinterpret_cast<Batch>(_mm256_mul_epi32(ymm(numbers), _mm256_set1_epi64x(factor)));
}

inline unsigned least_short(Batch numbers) {
  const __m256i shorts = ymm(numbers | ~Bitboard{0xffff});
  return least_of_shorts(_mm_min_epu16(_mm256_castsi256_si128(shorts), _mm256_extracti128_si256(shorts, 1)));
}

inline Bytes add_saturating(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(_mm256_adds_epi8(ymm(a), ymm(b)));
}

inline Bytes rotate_fours(Bytes bytes) {
  return reinterpret_cast<Bytes>(_mm256_shuffle_epi32(ymm(bytes), 0b00'11'10'01));
}

inline Ints add_dot_products(Ints sums, Bytes inputs, Bytes weights, Bytes more_inputs, Bytes more_weights) {
  const __m256i both = _mm256_add_epi16(_mm256_maddubs_epi16(ymm(inputs), ymm(weights)),
                                        _mm256_maddubs_epi16(ymm(more_inputs), ymm(more_weights)));
  return sums + reinterpret_cast<Ints>(_mm256_madd_epi16(both, _mm256_set1_epi16(1)));
}

inline Ints fold_pieces(const Ints* vectors) {
  const __m256i a = ymm(vectors[0]), b = ymm(vectors[1]);
  return reinterpret_cast<Ints>(
      _mm256_add_epi32(_mm256_blend_epi32(a, b, 0xf0), _mm256_permute2x128_si256(a, b, 0x21)));
}

inline Shorts multiply_fractions(Shorts a, Shorts b) {
  return reinterpret_cast<Shorts>(_mm256_mulhrs_epi16(ymm(a), ymm(b)));
}

class DotProduct {
 public:
  void add(Shorts a, Shorts b) { sums_ = _mm256_add_epi32(sums_, _mm256_madd_epi16(ymm(a), ymm(b))); }
  std::uint32_t sum() const { return sum_of_ints(sums_); }

 private:
  __m256i sums_{};
};

inline FloatVector clamped(FloatVector value, float low, float high) {
  return _mm256_min_ps(_mm256_max_ps(value, _mm256_set1_ps(low)), _mm256_set1_ps(high));
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
