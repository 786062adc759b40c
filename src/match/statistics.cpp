#include "match/statistics.h"

#include <cmath>
#include <limits>
#include <utility>

namespace cornerstone::match {
namespace {

double elo_of(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -kInfinity;
  return score >= 1 ? kInfinity : 400 * std::log10(score / (1 - score));
}

// Wilson's interval, which takes each pair for one win or loss and never reaches a score of 0 or 1.
std::pair<double, double> wilson_interval(const Moments& moments) {
  const double prior = std::pow(kDeviationsFor95Percent, 2) / moments.count;
  const double centre = moments.mean + prior / 2;
  const double reach = std::sqrt(prior * (moments.mean * (1 - moments.mean) + prior / 4));
  return {(centre - reach) / (1 + prior), (centre + reach) / (1 + prior)};
}

std::pair<double, double> score_interval(const Moments& moments) {
  // An engine that scores s wins n whole pairs with a chance of at most s^n.
  const double least_for_sweep = std::pow(0.05, 1 / moments.count);
  if (moments.mean == 1) return {least_for_sweep, 1};
  if (moments.mean == 0) return {0, 1 - least_for_sweep};
  const double reach = kDeviationsFor95Percent * std::sqrt(moments.variance / moments.count);
  if (moments.mean - reach <= 0 || moments.mean + reach >= 1) return wilson_interval(moments);
  return {moments.mean - reach, moments.mean + reach};
}

}  // namespace

Moments moments_of(const PairCounts& pairs) {
  Moments moments;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    moments.count += static_cast<double>(pairs[i]);
    moments.mean += static_cast<double>(pairs[i]) * kPairScores[i];
  }
  if (moments.count == 0) return moments;
  moments.mean /= moments.count;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    moments.variance += static_cast<double>(pairs[i]) * std::pow(kPairScores[i] - moments.mean, 2);
  }
  moments.variance /= moments.count;
  return moments;
}

std::optional<EloEstimate> estimate_elo(const PairCounts& pairs) {
  const Moments moments = moments_of(pairs);
  if (moments.count == 0) return std::nullopt;
  const double error = std::sqrt(moments.variance / moments.count);
  const double superiority =
      moments.mean == 0.5 ? 0.5 : std::erfc((0.5 - moments.mean) / (error * std::sqrt(2.0))) / 2;
  const auto [low, high] = score_interval(moments);
  return EloEstimate{elo_of(moments.mean), elo_of(low), elo_of(high), superiority};
}

std::optional<Rating> estimate_normalised_elo(const PairCounts& pairs) {
  const Moments moments = moments_of(pairs);
  if (moments.variance == 0) return std::nullopt;
  return Rating{2 * kEloPerLogit * (moments.mean - 0.5) / std::sqrt(2 * moments.variance),
                2 * kEloPerLogit * kDeviationsFor95Percent / std::sqrt(2 * moments.count)};
}

}  // namespace cornerstone::match
