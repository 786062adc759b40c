// The vector operations with AVX-512. plain.h and portable.h say what each computes. Include vectors.h.
#pragma once

#include "simd/x86.h"

// GCC 12 takes the deliberately undefined operands in its own intrinsics for mistakes (bug 105593).
#if !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

constexpr int kVectorBytes = 64;

using Bytes = std::int8_t __attribute__((vector_size(kVectorBytes)));
using Shorts = std::int16_t __attribute__((vector_size(kVectorBytes)));
using Ints = std::int32_t __attribute__((vector_size(kVectorBytes)));
using UnsignedShorts = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using FloatVector = float __attribute__((vector_size(kVectorBytes), may_alias));
using Batch = Bitboard __attribute__((vector_size(kVectorBytes)));

template <class Vector>
inline __m512i zmm(Vector vector) {
  return reinterpret_cast<__m512i>(vector);
}

inline Lanes count_each(Lanes lanes) { return reinterpret_cast<Lanes>(_mm256_popcnt_epi64(ymm(lanes))); }
inline Batch count_each(Batch sets) { return reinterpret_cast<Batch>(_mm512_popcnt_epi64(zmm(sets))); }

inline Lanes with_all_below(Lanes lanes, Lanes /*step*/) {
  return reinterpret_cast<Lanes>(_mm256_srlv_epi64(_mm256_set1_epi64x(-1), _mm256_lzcnt_epi64(ymm(lanes))));
}

inline Batch lowest_squares(Bitboard set) {
  const __m512i numbers = zmm(Batch{0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100);
  const __m512i packed = _mm512_mask_compress_epi8(numbers, set, numbers);
  return reinterpret_cast<Batch>(_mm512_cvtepu8_epi64(_mm512_castsi512_si128(packed)));
}

inline Batch mirror_each(Batch sets) {
  return reinterpret_cast<Batch>(_mm512_shuffle_epi8(zmm(sets), _mm512_broadcast_i32x4(mirroring())));
}

inline Batch add_if_meeting(Batch sum, Batch a, Batch b, Batch addend) {
  return reinterpret_cast<Batch>(
      _mm512_mask_add_epi64(zmm(sum), _mm512_test_epi64_mask(zmm(a), zmm(b)), zmm(sum), zmm(addend)));
}

inline Batch times(Batch numbers, int factor) {
  return reinterpret_cast<Batch>(_mm512_mul_epi32(zmm(numbers), _mm512_set1_epi64(factor)));
}

inline unsigned least_short(Batch numbers) { return least_of_shorts(_mm512_cvtepi64_epi16(zmm(numbers))); }

inline Bytes add_saturating(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(_mm512_adds_epi8(zmm(a), zmm(b)));
}

inline Bytes rotate_fours(Bytes bytes) {
  return reinterpret_cast<Bytes>(_mm512_shuffle_epi32(zmm(bytes), _MM_PERM_ADCB));
}

inline Ints add_dot_products(Ints sums, Bytes inputs, Bytes weights, Bytes more_inputs, Bytes more_weights) {
  const __m512i first = _mm512_dpbusd_epi32(zmm(sums), zmm(inputs), zmm(weights));
  return reinterpret_cast<Ints>(_mm512_dpbusd_epi32(first, zmm(more_inputs), zmm(more_weights)));
}

// The sums of each pair of neighbouring pieces: those of `a`, then those of `b`.
inline __m512i fold_pairs(__m512i a, __m512i b) {
  return _mm512_add_epi32(_mm512_shuffle_i32x4(a, b, 0b10'00'10'00),
                          _mm512_shuffle_i32x4(a, b, 0b11'01'11'01));
}

inline Ints fold_pieces(const Ints* vectors) {
  return reinterpret_cast<Ints>(
      fold_pairs(fold_pairs(zmm(vectors[0]), zmm(vectors[1])), fold_pairs(zmm(vectors[2]), zmm(vectors[3]))));
}

inline Shorts multiply_fractions(Shorts a, Shorts b) {
  return reinterpret_cast<Shorts>(_mm512_mulhrs_epi16(zmm(a), zmm(b)));
}

class DotProduct {
 public:
  void add(Shorts a, Shorts b) { sums_ = _mm512_add_epi32(sums_, _mm512_madd_epi16(zmm(a), zmm(b))); }

  std::uint32_t sum() const {
    return sum_of_ints(_mm256_add_epi32(_mm512_castsi512_si256(sums_), _mm512_extracti64x4_epi64(sums_, 1)));
  }

 private:
  __m512i sums_{};
};

inline FloatVector clamped(FloatVector value, float low, float high) {
  return _mm512_min_ps(_mm512_max_ps(value, _mm512_set1_ps(low)), _mm512_set1_ps(high));
}

CORNERSTONE_END_HOT
}  // namespace cornerstone

#if !defined(__clang__)
#pragma GCC diagnostic pop
#endif
