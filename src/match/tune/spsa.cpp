#include "match/tune/spsa.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/random.h"

namespace cornerstone::match {
namespace {

// Spall's usual gain sequences: a falls as 1 / (A + k)^alpha with A a tenth of the run, and c as 1 / k^gamma.
constexpr double kAlpha = 0.602;
constexpr double kGamma = 0.101;
constexpr double kStability = 0.1;

}  // namespace

Spsa::Spsa(std::vector<Parameter> parameters, std::int64_t pairs, std::int64_t lag, std::uint64_t seed)
    : parameters_(std::move(parameters)),
      pairs_(pairs),
      lag_(lag),
      seed_(seed),
      late_sum_(parameters_.size()) {
  Point start;
  for (const Parameter& parameter : parameters_) start.push_back(parameter.start);
  estimates_.assign(static_cast<std::size_t>(lag), start);
}

std::vector<Spsa::Perturbation> Spsa::perturbations_for(std::int64_t pair) const {
  const double widening = std::pow(static_cast<double>(pairs_) / static_cast<double>(pair + 1), kGamma);
  Random random(scramble(~seed_) + static_cast<std::uint64_t>(pair));
  std::vector<Perturbation> perturbations;
  for (const Parameter& parameter : parameters_) {
    const double sign = random.chance(50) ? 1 : -1;
    perturbations.push_back({sign * widening * parameter.step, random.fraction()});
  }
  return perturbations;
}

void Spsa::count_pair(int lead) {
  constexpr std::int64_t kSamples = 100;
  const std::vector<Perturbation> perturbations = perturbations_for(counted_++);
  const double progress = static_cast<double>(counted_) / static_cast<double>(pairs_);
  const double boost = std::pow((kStability + 1) / (kStability + progress), kAlpha);
  Point estimate = estimates_.front();
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    const double gain = boost * parameter.rate * parameter.step * parameter.step;
    estimate[i] =
        std::clamp(estimate[i] + gain * lead / perturbations[i].offset, parameter.min, parameter.max);
  }
  if (4 * counted_ > 3 * pairs_) {
    for (std::size_t i = 0; i < estimate.size(); ++i) late_sum_[i] += estimate[i];
    ++late_count_;
  }
  if (counted_ * kSamples / pairs_ != (counted_ - 1) * kSamples / pairs_)
    history_.push_back({2 * counted_, estimate});
  estimates_.pop_back();
  estimates_.push_front(std::move(estimate));
}

std::array<OptionValues, 2> Spsa::options_for(std::int64_t pair) const {
  const Point& estimate = estimates_[static_cast<std::size_t>(counted_ + lag_ - 1 - pair)];
  const std::vector<Perturbation> perturbations = perturbations_for(pair);
  std::array<OptionValues, 2> options;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    const auto [offset, rounding] = perturbations[i];
    for (const int seat : {0, 1}) {
      const double value = estimate[i] + (seat == 0 ? offset : -offset);
      // Rounding at random keeps the mean, so a step or a gain of less than 1 still counts.
      options[seat].push_back(
          {parameter.name, parameter.value_text(parameter.is_whole ? std::floor(value + rounding) : value)});
    }
  }
  return options;
}

std::string Spsa::progress_text() const {
  std::vector<std::string> values;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    values.push_back(fmt::format("{}={:.5g}", printable(parameters_[i].name), estimates_.front()[i]));
  }
  return join(values, ", ");
}

Spsa::Point Spsa::result() const {
  if (late_count_ == 0) return estimates_.front();
  Point mean = late_sum_;
  for (double& value : mean) value /= static_cast<double>(late_count_);
  return mean;
}

}  // namespace cornerstone::match
