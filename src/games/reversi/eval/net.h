// Reversi's trained weights, as they lie in the file.
//
// Each view adds up its features' rows, saturating at 8 bits, and squares what is positive. The four sums
// feed a small hidden layer, chosen by the stage of the game, and that gives the expected final margin.
#pragma once

#include <array>
#include <cstdint>

#include "games/reversi/board.h"
#include "games/reversi/eval/forecast_net.h"
#include "search/volatility.h"

namespace cornerstone::reversi {

constexpr int kRowWidth = 64;
constexpr int kInputs = kViews * kRowWidth;
constexpr int kHidden = 16;
constexpr int kEmptiesPerHead = 4;
constexpr int kHeads = kSquares / kEmptiesPerHead;

constexpr int kUnitsInBand = 4;
constexpr int kMostHiddenWeight = 63;  // so that four products fit in 16 bits
constexpr int kHiddenShift = 5;
constexpr int kMostHiddenValue = 2047;
constexpr int kOutputShift = 8;

struct alignas(64) Row {
  std::array<std::int8_t, kRowWidth> values;
};

struct alignas(64) Head {
  // By turn, by band of units and by the place of an input: see `weight_of`.
  std::array<std::array<std::array<std::int8_t, kInputs>, kHidden / kUnitsInBand>, kUnitsInBand> weights;
  // These two stay within 16 bits.
  std::array<std::int32_t, kHidden> biases;
  std::array<std::int32_t, kHidden> output_weights;
};

// Of each 16 inputs, the four units of a band multiply four each. The groups of four then move one place
// down, so that after four turns each unit has met them all. No input need be copied to every lane.
template <class AnyHead>
constexpr auto& weight_of(AnyHead& head, int unit, int input) {
  const int lane = unit % kUnitsInBand, turn = (input / 4 + kUnitsInBand - lane) % kUnitsInBand;
  return head.weights[turn][unit / kUnitsInBand][input / 16 * 16 + 4 * lane + input % 4];
}

// How far a shallow search with this net typically is from a deep one, in hundredths.
struct Sigmas {
  static constexpr int kEmptiesPerStage = 8;
  static constexpr int kDepths = 16;

  // By stage and by the deep search's depth.
  std::array<std::array<std::int16_t, kDepths>, kSquares / kEmptiesPerStage> midgame;
  // From the exact margin, by empty squares.
  std::array<std::int16_t, kSquares> endgame;
};

// The head that gives a position its volatility, by which a sigma is scaled.
struct Volatility {
  static constexpr int kLeast = 24, kMost = 192;
  static constexpr int kShift = 12;

  // For the four views' sum, saturated at 8 bits: first for its even places, and then for its odd ones.
  std::array<std::array<std::array<std::int16_t, kRowWidth / 2>, 2>, kHeads> weights;
  std::array<std::int16_t, kSquares> biases;  // by empty squares
};

// A net that began in a file of version 1 keeps that design, whatever file it is in: see version_1.h.
enum class Design : std::uint8_t { current, version_1 };

struct Net {
  std::array<Row, row_layout::kEnd> rows;
  std::array<Head, kHeads> heads;
  Sigmas sigmas;
  Design design;
  std::array<std::uint8_t, 63> zeros;

  Volatility volatility;  // version 2 of the file ends before this; with zeros, every volatility is the usual
  ForecastNet forecasts;  // version 3 ends before this
};

// What the net says of a position.
struct Judgement {
  int score;  // the mover's expected margin, in hundredths
  int volatility;
};

}  // namespace cornerstone::reversi
