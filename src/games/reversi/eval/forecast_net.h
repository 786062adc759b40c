// The weights of the solver's forecasts: a narrow net, which reads some of the large one's features.
//
// The four views' squares are added up, and a layer turns that sum into units. Two units give a score and how
// sharp it is. With the threshold they make the lead, which the other units take in.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/reversi/eval/features.h"

namespace cornerstone::reversi {

struct alignas(64) ForecastNet {
  static constexpr int kWidth = 32, kUnits = 16;
  static constexpr int kMostEmpties = 24, kStages = 6;

  // After these two come the forecast's own numbers, and then the hidden units, which add to them.
  static constexpr int kScoreUnit = 0, kSharpnessUnit = 1, kFirstOutput = 4, kFirstHidden = 8;
  static constexpr float kScale = 64;  // what 1.0 becomes in a row, an input and a weight
  static constexpr float kDiscsInLead = 16;
  static constexpr float kMostNumber = 32;  // of the floats, so that no forecast overflows

  // Where a view's feature has its rows. The tables overlap, since most of their rows are rare.
  struct Table {
    int feature;
    int first_row;
  };
  static constexpr auto kTables = std::to_array<Table>({{1, 146},
                                                        {2, 19829},
                                                        {3, 26390},
                                                        {4, 32951},
                                                        {5, 39512},
                                                        {6, 46073},
                                                        {8, 146},
                                                        {9, 52634},
                                                        {10, 54821},
                                                        {12, 2146},
                                                        {13, 24146},
                                                        {16, 112}});
  static constexpr int kRows = 55'550;

  static constexpr int stage_of(int empties) {
    return empties <= 16 ? std::max(0, empties - 9) / 2 : (empties - 1) / 4;
  }

  using Units = std::array<float, kUnits>;

  std::array<std::array<std::int8_t, kWidth>, kRows> rows;
  // By stage, by group of four inputs, by unit and by input.
  std::array<std::array<std::array<std::array<std::int8_t, 4>, kUnits>, kWidth / 4>, kStages> weights;

  std::array<Units, kMostEmpties + 1> biases;
  Units by_lead, by_sharp_lead, by_threshold;
  std::array<std::array<float, 4>, kUnits - kFirstHidden> outputs;

  std::uint8_t is_fitted;
  std::array<std::uint8_t, 63> zeros;
};

CORNERSTONE_BEGIN_HOT

// The features of the whole board have the rows that they have in the large net.
inline std::ptrdiff_t forecast_row(const Features& features, int view, ForecastNet::Table table) {
  return features.view_row(view, table.feature) - row_layout::first_row_of(table.feature) + table.first_row;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
