// The vector operations for any CPU, which also say what every other level must compute. Include vectors.h.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/bitboard.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

constexpr int kVectorBytes = 16;

using Bytes = std::int8_t __attribute__((vector_size(kVectorBytes)));
using Shorts = std::int16_t __attribute__((vector_size(kVectorBytes)));
using Ints = std::int32_t __attribute__((vector_size(kVectorBytes)));
// Unsigned lanes wrap, where signed ones must not overflow.
using UnsignedShorts = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using UnsignedInts = std::uint32_t __attribute__((vector_size(kVectorBytes)));
using FloatVector = float __attribute__((vector_size(kVectorBytes), may_alias));
// Several bitboards. Here one is quickest.
using Lanes = Bitboard;

inline bool any(Lanes lanes) { return lanes != 0; }
// The number of squares in each lane.
inline Lanes count_each(Lanes lanes) { return static_cast<Lanes>(count(lanes)); }
inline Bitboard union_of(Lanes lanes) { return lanes; }
// Every square in a lane that is empty, and none in the others.
inline Lanes where_empty(Lanes lanes) { return 0 - Lanes{lanes == 0}; }

inline Bytes add_saturating(Bytes a, Bytes b) {
  using UnsignedBytes = std::uint8_t __attribute__((vector_size(kVectorBytes)));
  const auto sum =
      reinterpret_cast<Bytes>(reinterpret_cast<UnsignedBytes>(a) + reinterpret_cast<UnsignedBytes>(b));
  const Bytes is_negative = b < 0;
  const Bytes has_overflowed = (sum < a) ^ is_negative;
  return (sum & ~has_overflowed) | ((is_negative ^ INT8_MAX) & has_overflowed);
}

// Each lane of `sums` gets the dot products of two groups of four inputs with its own four weights for each.
// The inputs are bytes from 0 to 127, and the weights lie within 63 of zero, so four products fit in 16 bits.
inline Ints add_dot_products(Ints sums, std::uint32_t inputs, Bytes weights, std::uint32_t more_inputs,
                             Bytes more_weights) {
  const auto products = [](std::uint32_t four, Bytes bytes) {
    const auto factors = reinterpret_cast<Shorts>(UnsignedInts{} + four);
    const auto pairs = reinterpret_cast<UnsignedShorts>(bytes);
    return (factors & 0xff) * (reinterpret_cast<Shorts>(pairs << 8) >> 8) +
           (factors >> 8) * (reinterpret_cast<Shorts>(pairs) >> 8);
  };
  const auto halves =
      reinterpret_cast<UnsignedInts>(products(inputs, weights) + products(more_inputs, more_weights));
  return sums + (reinterpret_cast<Ints>(halves << 16) >> 16) + (reinterpret_cast<Ints>(halves) >> 16);
}

// The lanes of `low`, then those of `high`. Each must fit in 16 bits.
inline Shorts narrowed(Ints low, Ints high) {
  return __builtin_shufflevector(reinterpret_cast<Shorts>(low), reinterpret_cast<Shorts>(high), 0, 2, 4, 6, 8,
                                 10, 12, 14);
}

inline Shorts add_saturating(Shorts a, Shorts b) {
  for (int i = 0; i < kVectorBytes / 2; ++i)
    a[i] = static_cast<std::int16_t>(std::clamp(a[i] + b[i], INT16_MIN, INT16_MAX));
  return a;
}

// The products as fractions of 2^15, rounded. No lane may be negative.
inline Shorts multiply_fractions(Shorts a, Shorts b) {
  Shorts products;
#pragma GCC unroll 1
  for (int i = 0; i < kVectorBytes / 2; ++i)
    products[i] = static_cast<std::int16_t>((a[i] * b[i] + (1 << 14)) >> 15);
  return products;
}

// Adds up the products of pairs of vectors. The sum wraps.
class DotProduct {
 public:
  void add(Shorts a, Shorts b) {
#pragma GCC unroll 1
    for (int i = 0; i < kVectorBytes / 2; ++i) sum_ += static_cast<std::uint32_t>(a[i] * b[i]);
  }
  std::uint32_t sum() const { return sum_; }

 private:
  std::uint32_t sum_ = 0;
};

inline FloatVector clamped(FloatVector value, float low, float high) {
  const FloatVector raised = value > low ? value : FloatVector{} + low;
  return raised < high ? raised : FloatVector{} + high;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
