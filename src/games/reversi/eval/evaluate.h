// Runs the NNUE. It is all in integers, and every CPU level gives the same result.
#pragma once

#include <algorithm>

#include "games/reversi/discs.h"
#include "games/reversi/eval/net.h"
#include "games/reversi/eval/version_1.h"
#include "simd/vectors.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

constexpr int kVectorsInRow = kRowWidth / kVectorBytes;
constexpr int kInputVectors = kViews * kVectorsInRow;

inline void add_row(Bytes (&sum)[kVectorsInRow], const Row& row) {
  for (int part = 0; part < kVectorsInRow; ++part)
    sum[part] = add_saturating(sum[part], load_vector<Bytes>(&row.values[part * kVectorBytes]));
}

// Each byte's square over 128, rounded. None may be negative.
inline Bytes squared(Bytes bytes) {
  const auto pairs = reinterpret_cast<Shorts>(bytes);
  const Shorts low = pairs & 0xff, high = pairs >> 8;
  return reinterpret_cast<Bytes>(multiply_fractions(low << 8, low) | multiply_fractions(pairs ^ low, high)
                                                                         << 8);
}

// The sparse first layer.
inline void add_rows(const Net& net, const Features& features, Bytes (&inputs)[kInputVectors]) {
  Bytes board[kVectorsInRow] = {};
  for (int i = 0; i < kBoardFeatures; ++i) add_row(board, net.rows[features.board_row(i)]);
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
    Bytes sum[kVectorsInRow];
    for (int part = 0; part < kVectorsInRow; ++part) sum[part] = board[part];
#pragma GCC unroll 32
    for (int i = 0; i < kViewFeatures; ++i) add_row(sum, net.rows[features.view_row(view, i)]);
    for (int part = 0; part < kVectorsInRow; ++part)
      inputs[view * kVectorsInRow + part] = squared(greater_of(sum[part], Bytes{}));
  }
}

// The dense hidden layer, with its clipped rectifier, and the output. It uses up the inputs.
inline int run_head(const Head& head, Bytes (&inputs)[kInputVectors]) {
  constexpr int kBands = kHidden / kUnitsInBand, kBandsAtOnce = kVectorBytes / kPieceBytes;
  Ints sums[2][kBands] = {};  // two sets, so that fewer multiplications wait for the one before
#pragma GCC unroll 2
  for (int part = 0; part < kInputVectors; part += 2) {
#pragma GCC unroll 4
    for (int turn = 0; turn < kUnitsInBand; ++turn) {
      for (int band = 0; band < kBands; ++band) {
        const std::int8_t* const weights = &head.weights[turn][band][part * kVectorBytes];
        Ints& sum = sums[turn % 2][band];
        sum = add_dot_products(sum, inputs[part], load_vector<Bytes>(weights), inputs[part + 1],
                               load_vector<Bytes>(weights + kVectorBytes));
      }
      inputs[part] = rotate_fours(inputs[part]);
      inputs[part + 1] = rotate_fours(inputs[part + 1]);
    }
  }
  for (int band = 0; band < kBands; ++band) sums[0][band] += sums[1][band];
  DotProduct output;
  for (int band = 0; band < kBands; band += kBandsAtOnce) {
    const int unit = band * kUnitsInBand;
    const Ints hidden = (fold_pieces(&sums[0][band]) >> kHiddenShift) + load_vector<Ints>(&head.biases[unit]);
    output.add(reinterpret_cast<Shorts>(lesser_of(greater_of(hidden, Ints{}), Ints{} + kMostHiddenValue)),
               load_vector<Shorts>(&head.output_weights[unit]));
  }
  return static_cast<int>(output.sum());
}

inline Bytes sum_of_views(const Bytes (&inputs)[kInputVectors], int part) {
  Bytes sum = inputs[part];
  for (int view = 1; view < kViews; ++view) sum = add_saturating(sum, inputs[view * kVectorsInRow + part]);
  return sum;
}

inline int volatility_of(const Volatility& volatility, const Bytes (&inputs)[kInputVectors], int empties) {
  const auto& [even_weights, odd_weights] = volatility.weights[empties / kEmptiesPerHead];
  DotProduct product;
  for (int part = 0; part < kVectorsInRow; ++part) {
    const auto pairs = reinterpret_cast<Shorts>(sum_of_views(inputs, part));
    product.add(pairs & 0xff, load_vector<Shorts>(&even_weights[part * kVectorBytes / 2]));
    product.add(pairs >> 8, load_vector<Shorts>(&odd_weights[part * kVectorBytes / 2]));
  }
  const int excess = (static_cast<int>(product.sum()) >> Volatility::kShift) + volatility.biases[empties];
  return std::clamp(kUsualVolatility + excess, Volatility::kLeast, Volatility::kMost);
}

// All that follows the first layer. It uses up the inputs.
inline Judgement run_later_layers(const Net& net, Bytes (&inputs)[kInputVectors], int empties) {
  const int volatility = volatility_of(net.volatility, inputs, empties);
  const int output = run_head(net.heads[empties / kEmptiesPerHead], inputs) >> kOutputShift;
  return {std::clamp(output, -kHighestEstimate, kHighestEstimate), volatility};
}

// The mover must have a move, and the net must be of today's design.
[[gnu::noinline, gnu::flatten]] inline Judgement run_net(const Net& net, const Codes& codes, Bitboard empty,
                                                         Bitboard own_moves, Bitboard enemy_moves) {
  const Features features(codes, empty, own_moves, enemy_moves);
  Bytes inputs[kInputVectors];
  add_rows(net, features, inputs);
  return run_later_layers(net, inputs, features.empties());
}

// The same for any position and any net, given the squares that each side may play on.
inline Judgement judge(const Net& net, const Codes& codes, Bitboard own, Bitboard enemy, Bitboard own_moves,
                       Bitboard enemy_moves) {
  if ((own_moves | enemy_moves) == 0) [[unlikely]]
    return {kDisc * final_margin(own, enemy), kUsualVolatility};
  if (net.design != Design::current) [[unlikely]]
    return version_1::judge(net, own, enemy);
  if (own_moves != 0) [[likely]]
    return run_net(net, codes, ~(own | enemy), own_moves, enemy_moves);
  Codes passed;
  passed.follow_pass(codes);
  const auto [score, volatility] = run_net(net, passed, ~(own | enemy), enemy_moves, 0);
  return {-score, volatility};
}

inline int estimate(const Net& net, const Codes& codes, Bitboard own, Bitboard enemy) {
  return judge(net, codes, own, enemy, playable_squares(own, enemy), playable_squares(enemy, own)).score;
}

// The same from scratch.
inline int estimate(const Net& net, Bitboard own, Bitboard enemy) {
  Codes codes;
  codes.read(own, enemy);
  return estimate(net, codes, own, enemy);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
