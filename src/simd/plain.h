// The part of the portable level that NEON and WebAssembly share: 16-byte vectors, and bitboards in ordinary
// registers.
#pragma once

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
using FloatVector = float __attribute__((vector_size(kVectorBytes), may_alias));
// Several bitboards. Here it is one, since flips and legal moves gain only from four.
using Lanes = Bitboard;
// The same at the level's full width, for work that has one board in each lane.
using Batch = Bitboard;
// For arrays that are too short for the widest vectors.
using ShortLanes = UnsignedShorts;

inline bool any(Lanes lanes) { return lanes != 0; }
// The number of squares in each lane.
inline Lanes count_each(Lanes lanes) { return static_cast<Lanes>(count(lanes)); }
inline Bitboard first_lane(Lanes lanes) { return lanes; }
inline Bitboard union_of(Lanes lanes) { return lanes; }
inline Lanes union_in_every_lane(Lanes lanes) { return lanes; }
// Every square in a lane that is empty, and none in the others.
inline Lanes where_empty(Lanes lanes) { return 0 - Lanes{lanes == 0}; }

// Adds to a ray's squares all those of the ray that lie below them, and perhaps squares off the ray.
inline Lanes with_all_below(Lanes lanes, Lanes /*step*/) {
  return lanes == 0 ? 0 : ~Lanes{0} >> (63 - highest(lanes));
}

// The numbers of a set's lowest squares, one in each lane. A lane that is left over has any square's.
inline Batch lowest_squares(Bitboard set) { return static_cast<Batch>(lowest(set) % kSquares); }
inline Batch mirror_each(Batch sets) { return mirror_ranks(sets); }
// Adds in the lanes where `a` and `b` have a square in common.
inline Batch add_if_meeting(Batch sum, Batch a, Batch b, Batch addend) {
  return sum + (addend & ~where_empty(a & b));
}
// The numbers must be below 2^31.
inline Batch times(Batch numbers, int factor) { return numbers * static_cast<Batch>(factor); }
// The least of the lanes' low 16 bits.
inline unsigned least_short(Batch numbers) { return static_cast<std::uint16_t>(numbers); }

// Moves each group of four bytes one place down within its piece, and the lowest to the top.
inline Bytes rotate_fours(Bytes bytes) {
  const auto fours = reinterpret_cast<Ints>(bytes);
  return reinterpret_cast<Bytes>(__builtin_shufflevector(fours, fours, 1, 2, 3, 0));
}

// Takes as many vectors as one has pieces. Each piece of the result is the sum of one vector's pieces.
inline Ints fold_pieces(const Ints* vectors) { return vectors[0]; }

inline FloatVector clamped(FloatVector value, float low, float high) {
  const FloatVector raised = value > low ? value : FloatVector{} + low;
  return raised < high ? raised : FloatVector{} + high;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone
