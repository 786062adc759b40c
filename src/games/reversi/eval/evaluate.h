// Runs the NNUE. It is all in integers, and every CPU level gives the same result.
#pragma once

#include <algorithm>

#include "games/reversi/discs.h"
#include "games/reversi/eval/net.h"
#include "simd/vectors.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

struct alignas(32) Inputs {
  std::array<std::int8_t, kInputs> values;
};

inline void add_row(Bytes (&sum)[kRowWidth / kVectorBytes], const Row& row) {
  for (int part = 0; part < kRowWidth / kVectorBytes; ++part)
    sum[part] = add_saturating(sum[part], load_vector<Bytes>(&row.values[part * kVectorBytes]));
}

// The sparse first layer.
inline void add_rows(const Net& net, const Features& features, Inputs& inputs) {
  constexpr int kVectors = kRowWidth / kVectorBytes;
  Bytes board[kVectors] = {};
  for (int i = 0; i < kBoardFeatures; ++i) add_row(board, net.rows[features.board_row(i)]);
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
    Bytes sum[kVectors];
    for (int part = 0; part < kVectors; ++part) sum[part] = board[part];
#pragma GCC unroll 32
    for (int i = 0; i < kViewFeatures; ++i) add_row(sum, net.rows[features.view_row(view, i)]);
    for (int part = 0; part < kVectors; ++part)
      store_vector(&inputs.values[view * kRowWidth + part * kVectorBytes], greater_of(sum[part], Bytes{}));
  }
}

// The dense hidden layer, with its clipped rectifier, and the output.
inline int run_head(const Head& head, const Inputs& inputs) {
  constexpr int kUnitsAtOnce = kLanesOf<Ints, std::int32_t>, kVectors = kHidden / kUnitsAtOnce;
  Ints sums[kVectors] = {};
#pragma GCC unroll 2
  for (int group = 0; group < kInputs / kInputsPerGroup; group += 2) {
    const auto four = load_vector<std::uint32_t>(&inputs.values[group * kInputsPerGroup]);
    const auto next_four = load_vector<std::uint32_t>(&inputs.values[(group + 1) * kInputsPerGroup]);
    for (int part = 0; part < kVectors; ++part) {
      const int unit = part * kUnitsAtOnce;
      sums[part] = add_dot_products(sums[part], four, load_vector<Bytes>(&head.weights[group][unit]),
                                    next_four, load_vector<Bytes>(&head.weights[group + 1][unit]));
    }
  }
  DotProduct output;
  for (int part = 0; part < kVectors; part += 2) {
    const int unit = part * kUnitsAtOnce;
    const Shorts hidden = add_saturating(narrowed(sums[part] >> kHiddenShift, sums[part + 1] >> kHiddenShift),
                                         load_vector<Shorts>(&head.biases[unit]));
    output.add(lesser_of(greater_of(hidden, Shorts{}), Shorts{} + kMostHiddenValue),
               load_vector<Shorts>(&head.output_weights[unit]));
  }
  return static_cast<int>(output.sum());
}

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
