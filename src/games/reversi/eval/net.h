// Reversi's trained weights, as they lie in the file.
//
// Each view adds up its features' rows, saturating at 8 bits, and keeps what is positive. The four sums feed
// a small hidden layer, chosen by the stage of the game, and that gives the expected final margin.
#pragma once

#include <array>
#include <cstdint>

#include "games/reversi/board.h"
#include "games/reversi/eval/features.h"

namespace cornerstone::reversi {

constexpr int kRowWidth = 32;
constexpr int kInputs = kViews * kRowWidth;
constexpr int kHidden = 16;
constexpr int kEmptiesPerHead = 4;
constexpr int kHeads = kSquares / kEmptiesPerHead;

constexpr int kInputsPerGroup = 4;     // that many are multiplied at once
constexpr int kMostHiddenWeight = 63;  // so that four products fit in 16 bits
constexpr int kHiddenShift = 5;
constexpr int kMostHiddenValue = 2047;
constexpr int kOutputShift = 8;

struct alignas(32) Row {
  std::array<std::int8_t, kRowWidth> values;
};

struct alignas(32) Head {
  std::array<std::array<std::array<std::int8_t, kInputsPerGroup>, kHidden>, kInputs / kInputsPerGroup>
      weights;
  std::array<std::int16_t, kHidden> biases;
  std::array<std::int16_t, kHidden> output_weights;
};

// How far a shallow search with this net typically is from a deep one: the root mean square, in hundredths.
struct Sigmas {
  static constexpr int kEmptiesPerStage = 8;
  static constexpr int kDepths = 16;

  // By stage and by the deep search's depth.
  std::array<std::array<std::int16_t, kDepths>, kSquares / kEmptiesPerStage> midgame;
  // From the exact margin, by empty squares.
  std::array<std::int16_t, kSquares> endgame;
};

struct Net {
  std::array<Row, row_layout::kEnd> rows;
  std::array<Head, kHeads> heads;
  Sigmas sigmas;
};

}  // namespace cornerstone::reversi
