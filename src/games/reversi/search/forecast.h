// What the solver expects of a position before it searches it: the answer, and the cost of the proof.
#pragma once

#include <algorithm>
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

// For the position after the move, and a threshold from the side of the player who is then to move. The
// game's page says how the weights were fitted.
inline Forecast static_forecast(const EvaluatedMove& move, int threshold) {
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
