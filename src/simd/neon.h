// The vector operations with the NEON of ARMv8.0. portable.h says what each computes. Include vectors.h.
#pragma once

#include <arm_neon.h>

#include <cstdint>

#include "simd/hot.h"
#include "simd/plain.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

inline Bytes add_saturating(Bytes a, Bytes b) { return vqaddq_s8(a, b); }

inline Ints add_dot_products(Ints sums, Bytes inputs, Bytes weights, Bytes more_inputs, Bytes more_weights) {
  const int16x8_t low = vmlal_s8(vmull_s8(vget_low_s8(inputs), vget_low_s8(weights)),
                                 vget_low_s8(more_inputs), vget_low_s8(more_weights));
  const int16x8_t high = vmlal_high_s8(vmull_high_s8(inputs, weights), more_inputs, more_weights);
  return vpadalq_s16(sums, vpaddq_s16(low, high));
}

inline Shorts multiply_fractions(Shorts a, Shorts b) { return vqrdmulhq_s16(a, b); }

class DotProduct {
 public:
  void add(Shorts a, Shorts b) {
    low_ = vmlal_s16(low_, vget_low_s16(a), vget_low_s16(b));
    high_ = vmlal_high_s16(high_, a, b);
  }

  std::uint32_t sum() const { return vaddvq_u32(vreinterpretq_u32_s32(low_) + vreinterpretq_u32_s32(high_)); }

 private:
  // Two sums, so that neither multiplication waits for the other.
  int32x4_t low_{};
  int32x4_t high_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone
