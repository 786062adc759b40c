// A generalised sequential probability ratio test on the pairs, of "the first engine is elo0 stronger" (H0)
// against "it is elo1 stronger" (H1).
#pragma once

#include <string>
#include <string_view>

#include "match/statistics.h"

namespace cornerstone::match {

struct Sprt {
  enum class Verdict { undecided, h0, h1 };

  static constexpr double kUsualErrorRate = 0.05;

  double elo0 = 0;
  double elo1 = 0;
  double alpha = kUsualErrorRate;  // the chance of accepting H1 when H0 is true
  double beta = kUsualErrorRate;   // the chance of accepting H0 when H1 is true
  bool is_normalised = false;      // or else the bounds are in logistic Elo

  double log_likelihood_ratio(const PairCounts& pairs) const;
  // The ratios at which H0 and H1 are accepted.
  double lower_bound() const;
  double upper_bound() const;
  Verdict verdict(const PairCounts& pairs) const;

  // Whether ELO0,ELO1 says all of it.
  bool is_plain() const { return alpha == kUsualErrorRate && beta == kUsualErrorRate && !is_normalised; }
  std::string_view model() const { return is_normalised ? "normalized" : "logistic"; }
  std::string text() const;
};

// Throws a bad-argument Error.
Sprt parse_sprt(std::string_view text);

}  // namespace cornerstone::match
