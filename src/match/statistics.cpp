#include "match/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace cornerstone::match {
namespace {

using Weights = std::array<double, 5>;

constexpr Weights kPairScores = {0, 0.25, 0.5, 0.75, 1};

template <class Term>
double weighted_sum(const Weights& weights, Term term) {
  double sum = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) sum += weights[i] * term(kPairScores[i]);
  return sum;
}

Weights weights_of(const PairCounts& pairs, double least) {
  Weights weights{};
  std::ranges::transform(pairs, weights.begin(),
                         [&](std::int64_t count) { return std::max(static_cast<double>(count), least); });
  return weights;
}

double elo_of(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -kInfinity;
  return score >= 1 ? kInfinity : 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

// The log-likelihood, up to a constant, of the likeliest distribution of pairs that has this mean score. That
// one divides each observed frequency by 1 + tilt * (score - mean), for the one tilt that gives the mean.
double best_log_likelihood(const Weights& weights, double mean) {
  constexpr int kHalvings = 50;
  double low = -1 / (1 - mean), high = 1 / mean, tilt = 0;
  for (int halving = 0; halving < kHalvings; ++halving) {
    tilt = (low + high) / 2;
    const double excess =
        weighted_sum(weights, [&](double score) { return (score - mean) / (1 + tilt * (score - mean)); });
    (excess > 0 ? low : high) = tilt;
  }
  return -weighted_sum(weights, [&](double score) { return std::log1p(tilt * (score - mean)); });
}

}  // namespace

std::optional<EloEstimate> estimate_elo(const PairCounts& pairs) {
  constexpr double kDeviationsFor95Percent = 1.959963984540054;
  const Weights weights = weights_of(pairs, 0);
  const double count = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (count == 0) return std::nullopt;
  const double mean = weighted_sum(weights, [](double score) { return score; }) / count;
  const double variance =
      weighted_sum(weights, [&](double score) { return std::pow(score - mean, 2); }) / count;
  const double error = std::sqrt(variance / count);
  const double reach = kDeviationsFor95Percent * error;
  const double superiority = mean == 0.5 ? 0.5 : std::erfc((0.5 - mean) / (error * std::sqrt(2.0))) / 2;
  return EloEstimate{elo_of(mean), elo_of(mean - reach), elo_of(mean + reach), superiority};
}

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
  constexpr double kWeightOfUnseen = 1e-3;  // keeps every mean attainable
  const Weights weights = weights_of(pairs, kWeightOfUnseen);
  return best_log_likelihood(weights, score_of(elo1)) - best_log_likelihood(weights, score_of(elo0));
}

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  if (ratio >= kBound) return Verdict::h1;
  return ratio <= -kBound ? Verdict::h0 : Verdict::undecided;
}

}  // namespace cornerstone::match
