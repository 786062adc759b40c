// The forecasts by which the solver orders its moves.
#include <cmath>
#include <vector>

#include "games/reversi/search/candidates.h"
#include "support/catch.h"

namespace cornerstone::reversi {
namespace {

// The odds are those against the move.
Forecast move_with(float odds, float waste, float proof) {
  return Forecast{std::log(odds), std::log(waste), std::log(proof)};
}

Candidates candidates_of(const std::vector<Forecast>& forecasts) {
  Candidates candidates;
  for (const Forecast forecast : forecasts) candidates.add({.forecast = forecast});
  return candidates;
}

bool is_near(float found, float expected) { return std::abs(found / expected - 1) < 0.03F; }

}  // namespace

TEST_CASE("A move's price is its expected cost over its chance") {
  const Candidates candidates = candidates_of({move_with(1, 300, 100), move_with(1e-5F, 9000, 350)});
  CHECK(is_near(candidates.price(0), 400));
  CHECK(is_near(candidates.price(1), 350));
}

TEST_CASE("A win costs the failures before the first move that wins, and a loss costs them all") {
  // Five moves fill more than one vector. Each wins half of the time, and the last is the cheapest.
  Candidates candidates =
      candidates_of({move_with(1, 500, 500), move_with(1, 400, 400), move_with(1, 300, 300),
                     move_with(1, 200, 200), move_with(1, 100, 100)});
  const Candidates::Outlook outlook = candidates.outlook();
  CHECK(is_near(outlook.chance, 31.0F / 32));
  CHECK(is_near(outlook.least_price, 200));
  CHECK(is_near(outlook.loss_cost, 1500));
  CHECK(is_near(std::exp(outlook.forecast[kWinCost]),
                (16 * 100 + 8 * 300 + 4 * 600 + 2 * 1000 + 1500) / 31.0F));
}

TEST_CASE("Forecasts stay finite at their limits") {
  for (const float odds : {-1e6F, 1e6F}) {
    for (const float cost : {-1e6F, 1e6F}) {
      Candidates candidates = candidates_of(std::vector(kSquares, within_limits(Forecast{odds, cost, cost})));
      const Forecast forecast = candidates.outlook().forecast;
      CHECK(std::isfinite(candidates.price(0) + forecast[kOdds] + forecast[kWinCost] + forecast[kLossCost]));
    }
  }
}

}  // namespace cornerstone::reversi
