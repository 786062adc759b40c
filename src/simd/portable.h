// The vector operations for any CPU, which also say what every other level must compute. Include vectors.h.
#pragma once

#include <cstdint>

#include "simd/hot.h"
#include "simd/plain.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

inline Bytes add_saturating(Bytes a, Bytes b) {
  using UnsignedBytes = std::uint8_t __attribute__((vector_size(kVectorBytes)));
  const auto sum =
      reinterpret_cast<Bytes>(reinterpret_cast<UnsignedBytes>(a) + reinterpret_cast<UnsignedBytes>(b));
  const Bytes is_negative = b < 0;
  const Bytes has_overflowed = (sum < a) ^ is_negative;
  return (sum & ~has_overflowed) | ((is_negative ^ INT8_MAX) & has_overflowed);
}

// Each lane of `sums` gets the dot products of its own four inputs with its own four weights, twice over. The
// inputs are bytes from 0 to 127, and the weights lie within 63 of zero, so four products fit in 16 bits.
inline Ints add_dot_products(Ints sums, Bytes inputs, Bytes weights, Bytes more_inputs, Bytes more_weights) {
  using UnsignedInts = std::uint32_t __attribute__((vector_size(kVectorBytes)));
  const auto products = [](Bytes input_bytes, Bytes weight_bytes) {
    const auto factors = reinterpret_cast<Shorts>(input_bytes);
    const auto pairs = reinterpret_cast<UnsignedShorts>(weight_bytes);
    return (factors & 0xff) * (reinterpret_cast<Shorts>(pairs << 8) >> 8) +
           (factors >> 8) * (reinterpret_cast<Shorts>(pairs) >> 8);
  };
  const auto halves =
      reinterpret_cast<UnsignedInts>(products(inputs, weights) + products(more_inputs, more_weights));
  return sums + (reinterpret_cast<Ints>(halves << 16) >> 16) + (reinterpret_cast<Ints>(halves) >> 16);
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

CORNERSTONE_END_HOT
}  // namespace cornerstone
