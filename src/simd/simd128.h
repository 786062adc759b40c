// The vector operations with WebAssembly's SIMD. A module cannot choose its instructions when it runs, so
// there this is the portable level. portable.h says what each computes. Include vectors.h.
#pragma once

#include <wasm_simd128.h>

#include <cstdint>

#include "simd/hot.h"
#include "simd/plain.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <class Vector>
inline v128_t bits_of(Vector vector) {
  return reinterpret_cast<v128_t>(vector);
}

inline Bytes add_saturating(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(wasm_i8x16_add_sat(bits_of(a), bits_of(b)));
}

// There is no dot product of bytes, so the even and the odd ones are widened apart.
inline Ints add_dot_products(Ints sums, Bytes inputs, Bytes weights, Bytes more_inputs, Bytes more_weights) {
  const auto products = [](Bytes input_bytes, Bytes weight_bytes) {
    const auto factors = reinterpret_cast<UnsignedShorts>(input_bytes),
               pairs = reinterpret_cast<UnsignedShorts>(weight_bytes);
    const Shorts even = reinterpret_cast<Shorts>(pairs << 8) >> 8, odd = reinterpret_cast<Shorts>(pairs) >> 8;
    return wasm_i32x4_dot_i16x8(bits_of(factors & 0xff), bits_of(even)) +
           wasm_i32x4_dot_i16x8(bits_of(factors >> 8), bits_of(odd));
  };
  return sums + products(inputs, weights) + products(more_inputs, more_weights);
}

inline Shorts multiply_fractions(Shorts a, Shorts b) {
  return reinterpret_cast<Shorts>(wasm_i16x8_q15mulr_sat(bits_of(a), bits_of(b)));
}

class DotProduct {
 public:
  void add(Shorts a, Shorts b) {
    sums_ = wasm_i32x4_add(sums_, wasm_i32x4_dot_i16x8(bits_of(a), bits_of(b)));
  }

  std::uint32_t sum() const {
    return wasm_u32x4_extract_lane(sums_, 0) + wasm_u32x4_extract_lane(sums_, 1) +
           wasm_u32x4_extract_lane(sums_, 2) + wasm_u32x4_extract_lane(sums_, 3);
  }

 private:
  v128_t sums_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone
