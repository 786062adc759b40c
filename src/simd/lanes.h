// Several bitboards worked on at once: four in an AVX2 register, or just one on the portable path.
// The bitwise operators and shifts apply to every lane, and a plain Bitboard operand is copied to all.
#pragma once

#include <cstring>

#include "base/bitboard.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

#if CORNERSTONE_AVX2

constexpr int kLaneCount = 4;
using Lanes = Bitboard __attribute__((vector_size(32)));

inline __m256i as_register(Lanes lanes) { return reinterpret_cast<__m256i>(lanes); }
inline Lanes as_lanes(__m256i value) { return reinterpret_cast<Lanes>(value); }

inline Lanes in_every_lane(Bitboard set) { return Lanes{set, set, set, set}; }
inline bool any(Lanes lanes) { return _mm256_testz_si256(as_register(lanes), as_register(lanes)) == 0; }

// The number of squares in each lane.
inline Lanes count_each(Lanes lanes) {
  const __m256i bits_in_nibble =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  constexpr Bitboard kLowNibbles = 0x0f0f0f0f0f0f0f0f;
  const __m256i low = _mm256_shuffle_epi8(bits_in_nibble, as_register(lanes & kLowNibbles));
  const __m256i high = _mm256_shuffle_epi8(bits_in_nibble, as_register(lanes >> 4 & kLowNibbles));
  return as_lanes(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()));
}

inline Bitboard union_of(Lanes lanes) {
  const __m128i two =
      _mm256_castsi256_si128(as_register(lanes)) | _mm256_extracti128_si256(as_register(lanes), 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(two | _mm_unpackhi_epi64(two, two)));
}

#else

constexpr int kLaneCount = 1;
using Lanes = Bitboard;

inline Lanes in_every_lane(Bitboard set) { return set; }
inline bool any(Lanes lanes) { return lanes != 0; }
inline Lanes count_each(Lanes lanes) { return static_cast<Lanes>(count(lanes)); }
inline Bitboard union_of(Lanes lanes) { return lanes; }

#endif

inline Lanes load_lanes(const Bitboard* sets) {
  Lanes lanes;
  std::memcpy(&lanes, sets, sizeof lanes);
  return lanes;
}

inline void store_lanes(Bitboard* sets, Lanes lanes) { std::memcpy(sets, &lanes, sizeof lanes); }

CORNERSTONE_END_HOT
}  // namespace cornerstone
