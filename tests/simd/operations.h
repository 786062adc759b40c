// Every operation of the vector layer, applied to arrays that are as wide as the widest vector.
#pragma once

#include <array>
#include <cstdint>

#include "base/bitboard.h"
#include "simd/cpu.h"

namespace cornerstone::test {

template <class Element>
using Wide = std::array<Element, 64 / sizeof(Element)>;

// Each stays within what simd/portable.h allows its operation.
struct Operands {
  Wide<Bitboard> sets, other_sets;
  std::array<Wide<std::int8_t>, 2> bytes, inputs, weights;
  std::array<Wide<std::int16_t>, 2> shorts, fractions;
  std::array<Wide<std::int32_t>, 4> sums;
  Wide<float> floats;
  float low, high;
};

struct Results {
  bool any;
  Bitboard first_lane, union_of, union_in_every_lane;
  Wide<Bitboard> count_each, where_empty, with_all_below;
  Wide<Bitboard> batch_counts, mirror_each, add_if_meeting, times;
  std::array<Bitboard, kSquares> lowest_squares;
  unsigned least_short;
  Wide<std::int8_t> saturated_bytes, greater_bytes, rotate_fours;
  Wide<std::int16_t> multiply_fractions;
  Wide<std::int32_t> add_dot_products, fold_pieces;
  std::uint32_t dot_product;
  Wide<std::uint32_t> clamped;  // as bits, which tell the two zeros apart
};

template <CpuLevel level>
struct OperationsBuild {
  static Results get(const Operands& operands);
};

}  // namespace cornerstone::test
