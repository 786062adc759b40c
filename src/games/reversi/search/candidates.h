// A node's moves with the forecasts of the positions after them, and the forecast that they give the node.
#pragma once

#include <algorithm>
#include <array>

#include "games/reversi/search/forecast.h"
#include "games/reversi/search/parameters.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Candidates {
 public:
  struct Candidate {
    Forecast forecast;  // for the enemy, who is then to move
    Bitboard replies;   // none, if there is nothing to learn by looking further
    Square square;
  };

  struct Outlook {
    Forecast forecast;
    float chance;       // that some move wins
    float least_price;  // of any move
    float loss_cost;    // in nodes
  };

  int size() const { return size_; }
  const Candidate& operator[](int index) const { return candidates_[index]; }

  void add(const Candidate& candidate) {
    candidates_[size_] = candidate;
    revise(size_++, candidate.forecast);
  }

  void revise(int index, Forecast forecast) {
    candidates_[index].forecast = forecast;
    const FourFloats logs = __builtin_shufflevector(forecast, forecast, kOdds, kWinCost, kLossCost, kOdds);
    const FourFloats numbers =
        rough_exp(logs * FourFloats{from_hundredths(kCaution), 1, 1, -from_hundredths(kOddsSharpness)});
    risks_[index] = numbers[kOdds] / (1 + numbers[kOdds]);
    wastes_[index] = numbers[kWinCost];
    proofs_[index] = numbers[kLossCost];
    prices_[index] = numbers[kLossCost] + numbers[kOdds] * numbers[kWinCost];
    promises_[index] = numbers[3];
  }

  // The nodes that a move is expected to take, over its chance to win. The rising order of prices is the
  // cheapest way to a winning move.
  float price(int index) const { return prices_[index]; }
  // The nodes that a move takes if it fails.
  float waste(int index) const { return wastes_[index]; }
  // How likely the solver is to choose a move, against the one of the least price.
  float favour(int index, const Outlook& outlook) const {
    const float ratio = outlook.least_price / prices_[index];
    return ratio * ratio;
  }

  // The odds are a soft maximum of the moves'. A loss costs all the moves' failures, and a win those of the
  // moves before the first that wins, and that one's proof.
  Outlook outlook() {
    float promise = 0, loss_cost = 0, least_price = prices_[0];
    for (int i = 0; i < size_; ++i) {
      promise += promises_[i];
      loss_cost += wastes_[i];
      least_price = std::min(least_price, prices_[i]);
    }

    // Lanes that no move fills never win.
    store_vector(&risks_[size_], FourFloats{} + 1);
    store_vector(&proofs_[size_], FourFloats{});
    store_vector(&prices_[size_], FourFloats{});
    FourFloats chances{}, costs{};
    for (int first = 0; first < size_; first += 4) {
      const auto prices = load_vector<FourFloats>(&prices_[first]);
      FourFloats first_to_win = 1 - load_vector<FourFloats>(&risks_[first]);
      auto spent = load_vector<FourFloats>(&proofs_[first]);
      for (int other = 0; other < size_; ++other) {
        const FourInts is_later = prices > prices_[other];
        first_to_win *= is_later ? FourFloats{} + risks_[other] : FourFloats{} + 1;
        spent += is_later ? FourFloats{} + wastes_[other] : FourFloats{};
      }
      chances += first_to_win;
      costs += first_to_win * spent;
    }

    constexpr float kLeastChance = 1e-9F;
    const float chance = sum_of(chances) + kLeastChance;
    const Forecast forecast = {
        rough_log(promise) / from_hundredths(kOddsSharpness) + from_hundredths(kMoversOdds),
        rough_log((sum_of(costs) + kLeastChance) / chance),
        rough_log(loss_cost) - from_hundredths(kSavingByTranspositions)};
    return {forecast, std::min(chance, 1.0F), least_price, loss_cost};
  }

 private:
  using Numbers = std::array<float, kSquares + 4>;

  int size_ = 0;
  std::array<Candidate, kSquares> candidates_;
  Numbers risks_, wastes_, proofs_, prices_, promises_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
