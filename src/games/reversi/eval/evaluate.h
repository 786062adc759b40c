// Runs the net. It is all in integers, and both CPU levels give the same result.
#pragma once

#include <algorithm>
#include <cstring>

#include "games/reversi/discs.h"
#include "games/reversi/eval/net.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

struct alignas(32) Inputs {
  std::array<std::int8_t, kInputs> values;
};

#if CORNERSTONE_AVX2

inline __m256i load_register(const void* source) {
  return _mm256_load_si256(static_cast<const __m256i*>(source));
}

inline void add_rows(const Net& net, const Features& features, Inputs& inputs) {
  __m256i board = _mm256_setzero_si256();
  for (int i = 0; i < kBoardFeatures; ++i) {
    board = _mm256_adds_epi8(board, load_register(&net.rows[features.board_row(i)]));
  }
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
    __m256i sum = board;
#pragma GCC unroll 32
    for (int i = 0; i < kViewFeatures; ++i) {
      sum = _mm256_adds_epi8(sum, load_register(&net.rows[features.view_row(view, i)]));
    }
    _mm256_store_si256(reinterpret_cast<__m256i*>(&inputs.values[view * kRowWidth]),
                       _mm256_max_epi8(sum, _mm256_setzero_si256()));
  }
}

// One group of inputs times its weights for eight hidden units, as two partial sums for each.
inline __m256i products(const Head& head, const Inputs& inputs, int group, int first_unit) {
  std::int32_t four_inputs = 0;
  std::memcpy(&four_inputs, &inputs.values[group * kInputsPerGroup], sizeof four_inputs);
  return _mm256_maddubs_epi16(_mm256_set1_epi32(four_inputs),
                              load_register(&head.weights[group][first_unit]));
}

inline __m256i two_groups(const Head& head, const Inputs& inputs, int group, int first_unit) {
  const __m256i sums = _mm256_add_epi16(products(head, inputs, group, first_unit),
                                        products(head, inputs, group + 1, first_unit));
  return _mm256_madd_epi16(sums, _mm256_set1_epi16(1));
}

inline int run_head(const Head& head, const Inputs& inputs) {
  __m256i low = _mm256_setzero_si256(), high = low;
#pragma GCC unroll 2
  for (int group = 0; group < kInputs / kInputsPerGroup; group += 2) {
    low = _mm256_add_epi32(low, two_groups(head, inputs, group, 0));
    high = _mm256_add_epi32(high, two_groups(head, inputs, group, kHidden / 2));
  }
  __m256i hidden =
      _mm256_packs_epi32(_mm256_srai_epi32(low, kHiddenShift), _mm256_srai_epi32(high, kHiddenShift));
  hidden = _mm256_permute4x64_epi64(hidden, 0b11'01'10'00);  // packing interleaves its two halves
  hidden = _mm256_adds_epi16(hidden, load_register(&head.biases));
  hidden =
      _mm256_min_epi16(_mm256_max_epi16(hidden, _mm256_setzero_si256()), _mm256_set1_epi16(kMostHiddenValue));

  const __m256i eight = _mm256_madd_epi16(hidden, load_register(&head.output_weights));
  const __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
  const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
  return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

#else

using RowSum = std::array<std::int16_t, kRowWidth>;

inline void add_saturating(RowSum& sum, const Row& row) {
  for (int i = 0; i < kRowWidth; ++i) {
    const auto value = static_cast<std::int16_t>(sum[i] + row.values[i]);
    sum[i] = std::min<std::int16_t>(std::max<std::int16_t>(value, INT8_MIN), INT8_MAX);
  }
}

inline void add_rows(const Net& net, const Features& features, Inputs& inputs) {
  RowSum board{};
  for (int i = 0; i < kBoardFeatures; ++i) add_saturating(board, net.rows[features.board_row(i)]);
  for (int view = 0; view < kViews; ++view) {
    RowSum sum = board;
    for (int i = 0; i < kViewFeatures; ++i) add_saturating(sum, net.rows[features.view_row(view, i)]);
    for (int i = 0; i < kRowWidth; ++i) {
      inputs.values[view * kRowWidth + i] = static_cast<std::int8_t>(std::max<std::int16_t>(sum[i], 0));
    }
  }
}

inline int run_head(const Head& head, const Inputs& inputs) {
  std::array<int, kHidden> sums{};
  for (int group = 0; group < kInputs / kInputsPerGroup; ++group) {
    for (int unit = 0; unit < kHidden; ++unit) {
      std::int16_t products = 0;
      for (int i = 0; i < kInputsPerGroup; ++i) {
        products = static_cast<std::int16_t>(products + inputs.values[group * kInputsPerGroup + i] *
                                                            head.weights[group][unit][i]);
      }
      sums[unit] += products;
    }
  }
  int output = 0;
  for (int unit = 0; unit < kHidden; ++unit) {
    const int hidden = std::clamp((sums[unit] >> kHiddenShift) + head.biases[unit], 0, kMostHiddenValue);
    output += hidden * head.output_weights[unit];
  }
  return output;
}

#endif

// The mover's expected margin, in hundredths. The mover must have a move.
inline int run_net(const Net& net, const Features& features) {
  Inputs inputs;
  add_rows(net, features, inputs);
  const int output = run_head(net.heads[features.empties() / kEmptiesPerHead], inputs) >> kOutputShift;
  return std::clamp(output, -kHighestEstimate, kHighestEstimate);
}

// The same for any position. `own_moves` are the squares that `own` may play on.
[[gnu::flatten]] inline int estimate(const Net& net, const Patterns& patterns, Bitboard own, Bitboard enemy,
                                     Bitboard own_moves) {
  const Bitboard enemy_moves = playable_squares(enemy, own);
  if (own_moves != 0) [[likely]] {
    return run_net(net, Features(patterns, ~(own | enemy), own_moves, enemy_moves));
  }
  if (enemy_moves == 0) return kDisc * final_margin(own, enemy);
  Patterns passed;
  update_for_pass(passed, patterns);
  return -estimate(net, passed, enemy, own, enemy_moves);
}

// The same from scratch.
inline int estimate(const Net& net, Bitboard own, Bitboard enemy) {
  Patterns patterns;
  read_patterns(patterns, own, enemy);
  return estimate(net, patterns, own, enemy, playable_squares(own, enemy));
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
