// What the solver expects of a position before it searches it: the answer, and the cost of the proof.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "games/reversi/search/evaluator.h"
#include "simd/rough_math.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// Three natural logarithms: of the odds that the mover wins, which here is to end above the threshold, of the
// nodes that the proof takes if he does, and of the nodes if he loses. The fourth number is unused.
using Forecast = FourFloats;
constexpr int kOdds = 0, kWinCost = 1, kLossCost = 2;

constexpr float kSurestOdds = 14;

// The limits keep products of the three within a float's range.
inline Forecast within_limits(Forecast forecast) {
  constexpr float kHighestCost = 50;
  return greater_of(lesser_of(forecast, Forecast{kSurestOdds, kHighestCost, kHighestCost}),
                    Forecast{-kSurestOdds});
}

// The forecast net's first two layers.
inline std::array<FourFloats, ForecastNet::kUnits / 4> units_of(const ForecastNet& net,
                                                                const Features& features) {
  constexpr int kBytes = std::min(ForecastNet::kWidth, kVectorBytes), kParts = ForecastNet::kWidth / kBytes;
  alignas(Bytes) std::array<std::int32_t, kParts * kLanesOf<Ints, std::int32_t>> inputs;
#pragma GCC unroll 2
  for (int part = 0; part < kParts; ++part) {
    const auto with_row = [&](Bytes sum, std::ptrdiff_t row) {
      return add_saturating(sum, load_first<Bytes, kBytes>(&net.rows[row][part * kBytes]));
    };
    Bytes board{}, squares{};
    for (int i = 0; i < kBoardFeatures; ++i) board = with_row(board, features.board_row(i));
#pragma GCC unroll 4
    for (int view = 0; view < kViews; ++view) {
      Bytes sum = board;
#pragma GCC unroll 16
      for (const auto table : ForecastNet::kTables) sum = with_row(sum, forecast_row(features, view, table));
      squares = add_saturating(squares, squared(greater_of(sum, Bytes{})));
    }
    store_vector(&inputs[part * kBytes / 4], squares);
  }
  asm("" : "+m"(inputs));  // a load copies a word to every lane for nothing, and a shuffle does not

  constexpr int kLanes = kLanesOf<Ints, std::int32_t>;
  const auto& weights = net.weights[ForecastNet::stage_of(features.empties())];
  const auto four_inputs = [&](int group) { return reinterpret_cast<Bytes>(Ints{} + inputs[group]); };
  alignas(Ints) std::array<std::int32_t, ForecastNet::kUnits> products;
#pragma GCC unroll 4
  for (int unit = 0; unit < ForecastNet::kUnits; unit += kLanes) {
    Ints sums{};
#pragma GCC unroll 4
    for (int group = 0; group < ForecastNet::kWidth / 4; group += 2) {
      sums = add_dot_products(sums, four_inputs(group), load_vector<Bytes>(&weights[group][unit]),
                              four_inputs(group + 1), load_vector<Bytes>(&weights[group + 1][unit]));
    }
    store_vector(&products[unit], sums);
  }

  std::array<FourFloats, ForecastNet::kUnits / 4> units;
  for (int unit = 0; unit < ForecastNet::kUnits; unit += 4) {
    units[unit / 4] = __builtin_convertvector(load_vector<FourInts>(&products[unit]), FourFloats) *
                          (1 / (ForecastNet::kScale * ForecastNet::kScale)) +
                      load_vector<FourFloats>(&net.biases[features.empties()][unit]);
  }
  return units;
}

// What the net's later units are told of the threshold.
struct Lead {
  static constexpr float kPerUnit = 2, kMostLogOfSharpness = 3;

  Lead(float score_unit, float sharpness_unit, int threshold_in_discs)
      : threshold(static_cast<float>(threshold_in_discs) / ForecastNet::kDiscsInLead),
        plain(kPerUnit * score_unit - threshold),
        sharpness(rough_exp(std::min(sharpness_unit, kMostLogOfSharpness))),
        sharp(plain * sharpness) {}

  float threshold, plain, sharpness, sharp;
};

// For the position after the move, and a threshold from the side of the player who is then to move.
[[gnu::noinline, gnu::flatten]] inline Forecast net_forecast(const ForecastNet& net, const Codes& codes,
                                                             const EvaluatedMove& move, int threshold) {
  const auto units = units_of(net, Features(codes, move.child.empty(), move.replies, move.next_moves));
  const Lead lead(units[0][ForecastNet::kScoreUnit], units[0][ForecastNet::kSharpnessUnit], threshold);
  const auto four_from = [&](int unit) {
    return units[unit / 4] +
           (load_vector<FourFloats>(&net.by_lead[unit]) * lead.plain +
            load_vector<FourFloats>(&net.by_threshold[unit]) * lead.threshold) +
           load_vector<FourFloats>(&net.by_sharp_lead[unit]) * lead.sharp;
  };
  Forecast forecast = four_from(ForecastNet::kFirstOutput);
#pragma GCC unroll 2
  for (int unit = ForecastNet::kFirstHidden; unit < ForecastNet::kUnits; unit += 4) {
    const FourFloats hidden = greater_of(four_from(unit), FourFloats{});
    const auto term = [&](int i) {
      return load_vector<FourFloats>(&net.outputs[unit - ForecastNet::kFirstHidden + i]) * hidden[i];
    };
    forecast += (term(0) + term(1)) + (term(2) + term(3));
  }
  return within_limits(forecast * Lead::kPerUnit);
}

// The same from the large net's judgement, for what the forecast net does not cover. The game's page says how
// the weights were fitted.
inline Forecast linear_forecast(const EvaluatedMove& move, int threshold) {
  constexpr int kUsualEmpties = 14, kMostEmptiesFitted = 24;
  const auto& [own, enemy] = move.child;
  const Bitboard empty = move.child.empty(), beside_empty = around(empty);
  const auto number = [](int whole) { return static_cast<float>(whole); };
  const float lead = number(-move.score - kDisc * threshold) * (1.0F / kDisc);
  const float unsureness = number(move.volatility) / kUsualVolatility;
  const float extra_empties = number(std::min(count(empty), kMostEmptiesFitted) - kUsualEmpties);

  const Forecast by_score = Forecast{0.548F, -0.844F, -0.137F} +  //
                            Forecast{0.000F, 0.003F, -0.016F} * lead +
                            Forecast{0.360F, -0.047F, 0.049F} * (lead / unsureness) +
                            Forecast{0.016F, -0.042F, -0.041F} * std::abs(lead) +
                            Forecast{0.0058F, -0.0042F, 0.0040F} * (lead * extra_empties) +
                            Forecast{-0.0003F, -0.0008F, -0.0009F} * (lead * number(threshold)) +
                            Forecast{-0.208F, -1.275F, -1.225F} * rough_log(unsureness);
  const Forecast by_moves =
      Forecast{0.089F, -0.027F, 0.345F} * number(count(move.replies)) +
      Forecast{-0.604F, -0.228F, -0.380F} * rough_log(number(count(move.replies) + 1)) +
      Forecast{0.035F, 0.019F, -0.134F} * number(count(move.replies & kCorners)) +
      Forecast{-0.063F, 0.197F, -0.032F} * number(count(move.next_moves)) +
      Forecast{-0.068F, -0.092F, -0.057F} * number(count(move.next_moves & ~beside_empty));
  const Forecast by_squares = Forecast{0.029F, 0.606F, 0.556F} * number(count(empty)) +
                              Forecast{0.239F, 0.010F, 0.064F} * number(count(empty) % 2) +
                              Forecast{-0.004F, 0.042F, 0.043F} * number(count(empty & around(enemy))) +
                              Forecast{0.017F, 0.023F, 0.025F} * number(count(empty & around(own))) +
                              Forecast{0.003F, 0.005F, -0.021F} * number(count(own & beside_empty)) +
                              Forecast{0.020F, -0.016F, -0.003F} * number(count(enemy & beside_empty));
  return within_limits(by_score + by_moves + by_squares);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
