// What a match says of the difference in strength. Both games of an opening share its luck, so the unit of
// every estimate is the pair.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace cornerstone::match {

// How many pairs gave the first engine 0, 0.5, 1, 1.5 and 2 points.
using PairCounts = std::array<std::int64_t, 5>;

// Logistic Elo, which is infinite at a score of 0 or 1.
struct EloEstimate {
  double elo = 0;
  double low = 0;  // the ends of the 95% interval
  double high = 0;
  double superiority = 0.5;  // the likelihood that the first engine is the stronger
};

// Empty if there is no pair.
std::optional<EloEstimate> estimate_elo(const PairCounts& pairs);

// A sequential test of "the first engine is elo0 stronger" (H0) against "it is elo1 stronger" (H1).
struct Sprt {
  enum class Verdict { undecided, h0, h1 };

  static constexpr double kBound = 2.9444389791664403;  // ln(0.95 / 0.05): each wrong verdict has a 5% chance

  double elo0 = 0;
  double elo1 = 0;

  double log_likelihood_ratio(const PairCounts& pairs) const;
  Verdict verdict(const PairCounts& pairs) const;
};

}  // namespace cornerstone::match
