#include <algorithm>

#include "operations.h"
#include "simd/vectors.h"

namespace cornerstone::test {
CORNERSTONE_BEGIN_HOT

inline void apply_to_sets(const Operands& in, Results& out) {
  for (int i = 0; i < std::ssize(in.sets); i += kLaneCount) {
    const Lanes lanes = load_lanes(&in.sets[i]);
    out.any |= any(lanes);
    out.union_of |= union_of(lanes);
    // The complement shows a square that any lane lacks.
    out.union_in_every_lane |= ~union_of(~union_in_every_lane(lanes));
    if (i == 0) out.first_lane = first_lane(lanes);
    store_lanes(&out.count_each[i], count_each(lanes));
    store_lanes(&out.where_empty[i], where_empty(lanes));
    constexpr Bitboard kRay = 0x0001010101010101;
    store_lanes(&out.with_all_below[i], with_all_below(lanes & kRay, in_every_lane(8)) & kRay);
  }
}

inline void apply_to_batches(const Operands& in, Results& out) {
  out.least_short = UINT16_MAX;
  for (int i = 0; i < std::ssize(in.sets); i += kBatchSize) {
    const auto a = load_vector<Batch>(&in.sets[i]), b = load_vector<Batch>(&in.other_sets[i]);
    store_vector(&out.batch_counts[i], count_each(a));
    store_vector(&out.mirror_each[i], mirror_each(a));
    store_vector(&out.add_if_meeting[i], add_if_meeting(a & kFileA, a, b, b & ~kFileA));
    store_vector(&out.times[i], times(a >> 33, 150));
    out.least_short = std::min(out.least_short, least_short(b));
  }
  Bitboard rest = in.sets[0];
  for (int i = 0; rest != 0; i += kBatchSize) {
    store_vector(&out.lowest_squares[i], lowest_squares(rest));
    for (int lane = 0; lane < kBatchSize; ++lane) rest &= rest - 1;
  }
  std::fill(out.lowest_squares.begin() + count(in.sets[0]), out.lowest_squares.end(), 0);
}

inline void apply_to_ints(const Operands& in, Results& out) {
  Ints bands[4] = {};
  for (int band = 0; band < 4; ++band) {
    for (int i = 0; i < std::ssize(in.sums[band]); i += kLanesOf<Ints, std::int32_t>)
      bands[band] += load_vector<Ints>(&in.sums[band][i]);
  }
  for (std::size_t band = 0; band < 4; band += kVectorBytes / kPieceBytes)
    store_vector(&out.fold_pieces[4 * band], fold_pieces(&bands[band]));
}

inline void apply_to_bytes(const Operands& in, Results& out) {
  for (int i = 0; i < std::ssize(in.bytes[0]); i += kVectorBytes) {
    const auto a = load_vector<Bytes>(&in.bytes[0][i]), b = load_vector<Bytes>(&in.bytes[1][i]);
    store_vector(&out.saturated_bytes[i], add_saturating(a, b));
    store_vector(&out.greater_bytes[i], greater_of(a, b));
    store_vector(&out.rotate_fours[i], rotate_fours(a));
    store_vector(&out.add_dot_products[i / 4],
                 add_dot_products(load_vector<Ints>(&in.sums[0][i / 4]), load_vector<Bytes>(&in.inputs[0][i]),
                                  load_vector<Bytes>(&in.weights[0][i]), load_vector<Bytes>(&in.inputs[1][i]),
                                  load_vector<Bytes>(&in.weights[1][i])));
  }
}

inline void apply_to_shorts(const Operands& in, Results& out) {
  constexpr int kAtOnce = kLanesOf<Shorts, std::int16_t>;
  DotProduct product;
  for (int i = 0; i < std::ssize(in.shorts[0]); i += kAtOnce) {
    const auto a = load_vector<Shorts>(&in.shorts[0][i]), b = load_vector<Shorts>(&in.shorts[1][i]);
    store_vector(&out.multiply_fractions[i], multiply_fractions(load_vector<Shorts>(&in.fractions[0][i]),
                                                                load_vector<Shorts>(&in.fractions[1][i])));
    product.add(a, b);
    product.add(a, a);
  }
  out.dot_product = product.sum();
}

inline void apply_to_floats(const Operands& in, Results& out) {
  for (int i = 0; i < std::ssize(in.floats); i += sizeof(FloatVector) / sizeof(float))
    store_vector(&out.clamped[i], clamped(load_vector<FloatVector>(&in.floats[i]), in.low, in.high));
}

CORNERSTONE_END_HOT

template <CpuLevel level>
Results OperationsBuild<level>::get(const Operands& operands) {
  Results results{};
  apply_to_sets(operands, results);
  apply_to_batches(operands, results);
  apply_to_ints(operands, results);
  apply_to_bytes(operands, results);
  apply_to_shorts(operands, results);
  apply_to_floats(operands, results);
  return results;
}

template struct OperationsBuild<kHotLevel>;

}  // namespace cornerstone::test
