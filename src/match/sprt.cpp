#include "match/sprt.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.h"
#include "match/fields.h"

namespace cornerstone::match {
namespace {

// A number for each of the five results of a pair.
using ByResult = std::array<double, 5>;

double dot(const ByResult& a, const ByResult& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// The likeliest distribution under which `term`, which must take both signs, has a mean of 0. It divides each
// observed frequency by 1 + tilt * term, for the one tilt that gives that mean.
ByResult likeliest_with_zero_mean(const ByResult& frequencies, const ByResult& term) {
  constexpr int kHalvings = 50;
  double low = -1 / std::ranges::max(term);
  double high = -1 / std::ranges::min(term);
  ByResult tilted{};
  for (int halving = 0; halving < kHalvings; ++halving) {
    const double tilt = (low + high) / 2;
    for (std::size_t i = 0; i < tilted.size(); ++i) tilted[i] = frequencies[i] / (1 + tilt * term[i]);
    if (dot(tilted, term) > 0) {
      low = tilt;
    } else {
      high = tilt;
    }
  }
  return tilted;
}

ByResult likeliest_with_elo(const ByResult& frequencies, double elo) {
  const double mean = 1 / (1 + std::pow(10, -elo / 400));
  ByResult excess{};
  std::ranges::transform(kPairScores, excess.begin(), [&](double score) { return score - mean; });
  return likeliest_with_zero_mean(frequencies, excess);
}

// The constraint, mean - 1/2 = lead * deviation, is not linear in the distribution. So it is linearised about
// the last answer and solved again, which settles in a few rounds.
ByResult likeliest_with_normalised_elo(const ByResult& frequencies, double elo) {
  constexpr int kRounds = 12;
  const double lead = std::sqrt(2.0) * elo / (2 * kEloPerLogit);
  ByResult distribution = {0.2, 0.2, 0.2, 0.2, 0.2};
  for (int round = 0; round < kRounds; ++round) {
    const double mean = dot(distribution, kPairScores);
    ByResult squares{};
    std::ranges::transform(kPairScores, squares.begin(),
                           [&](double score) { return std::pow(score - mean, 2); });
    const double deviation = std::sqrt(dot(distribution, squares));
    ByResult excess{};
    for (std::size_t i = 0; i < excess.size(); ++i) {
      excess[i] = kPairScores[i] - 0.5 - lead * (deviation + squares[i] / deviation) / 2;
    }
    if (std::ranges::min(excess) >= 0 || std::ranges::max(excess) <= 0) break;
    distribution = likeliest_with_zero_mean(frequencies, excess);
  }
  return distribution;
}

double error_rate_in(const NamedValues& values, std::string_view key) {
  constexpr double kLeast = 1e-9;
  const double rate = values.decimal(key).value_or(Sprt::kUsualErrorRate);
  if (rate >= kLeast && rate < 0.5) return rate;
  refuse_argument(fmt::format("{} is an error rate above 0 and below 0.5, such as 0.05, not {}", key, rate));
}

}  // namespace

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
  constexpr double kWeightOfUnseen = 1e-3;  // keeps every hypothesis attainable
  ByResult weights{};
  std::ranges::transform(pairs, weights.begin(), [&](std::int64_t count) {
    return count == 0 ? kWeightOfUnseen : static_cast<double>(count);
  });
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  ByResult frequencies{};
  std::ranges::transform(weights, frequencies.begin(), [&](double weight) { return weight / total; });

  const auto likeliest = is_normalised ? likeliest_with_normalised_elo : likeliest_with_elo;
  const ByResult under_h0 = likeliest(frequencies, elo0);
  const ByResult under_h1 = likeliest(frequencies, elo1);
  double ratio = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) ratio += weights[i] * std::log(under_h1[i] / under_h0[i]);
  return ratio;
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  if (ratio >= upper_bound()) return Verdict::h1;
  return ratio <= lower_bound() ? Verdict::h0 : Verdict::undecided;
}

std::string Sprt::text() const {
  if (is_plain()) return fmt::format("{},{}", elo0, elo1);
  return fmt::format("{},{},alpha={},beta={},model={}", elo0, elo1, alpha, beta, model());
}

Sprt parse_sprt(std::string_view text) {
  const NamedValues values(with_commas_for_spaces(text), {"elo0", "elo1", "alpha", "beta", "model"});
  const std::string model = values.text("model").value_or("logistic");
  const bool is_normalised = model == "normalized" || model == "normalised";
  if (!is_normalised && model != "logistic") {
    refuse_argument("model is logistic or normalized, not " + in_quotes(model));
  }
  const double limit = is_normalised ? 100 : 1000;
  const std::optional<double> elo0 = values.decimal("elo0");
  const std::optional<double> elo1 = values.decimal("elo1");
  if (!elo0 || !elo1 || *elo0 < -limit || *elo0 >= *elo1 || *elo1 > limit) {
    refuse_argument(
        fmt::format("a test is ELO0,ELO1 from -{0} to {0} with the lower first, such as 0,10, not {1}", limit,
                    in_quotes(text)));
  }
  return {*elo0, *elo1, error_rate_in(values, "alpha"), error_rate_in(values, "beta"), is_normalised};
}

}  // namespace cornerstone::match
