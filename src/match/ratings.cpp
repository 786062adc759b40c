// The Bradley-Terry model, fitted by Newton's method. The intervals come from the sandwich estimator, so they
// follow the spread that the pairs really had, as a match's interval does.
#include "match/ratings.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace cornerstone::match {
namespace {

using Column = std::vector<double>;
using Matrix = std::vector<Column>;
using Meetings = std::vector<PairingResult>;

// Whether engine 0 leads to all the others, by steps from an engine to the opponent of its seat.
template <class MayStep>
bool reaches_all(int engines, const Meetings& results, MayStep may_step) {
  std::vector<bool> is_reached(engines);
  is_reached[0] = true;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const PairingResult& result : results) {
      for (const int seat : {0, 1}) {
        const int to = result.engines[1 - seat];
        if (!is_reached[result.engines[seat]] || is_reached[to] || !may_step(result, seat)) continue;
        is_reached[to] = true;
        has_grown = true;
      }
    }
  }
  return std::ranges::count(is_reached, true) == engines;
}

bool has_scored(const PairingResult& result, int seat) {
  return seat == 0 ? result.points > 0 : result.points < result.games;
}

bool has_conceded(const PairingResult& result, int seat) { return has_scored(result, 1 - seat); }

void add_draws_to_sweeps(Meetings& results) {
  for (PairingResult& result : results) {
    if (has_scored(result, 0) && has_scored(result, 1)) continue;
    result.games += 1;
    result.points += 0.5;
  }
}

// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
    for (double& value : matrix[pivot]) value *= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = std::exchange(matrix[row][pivot], 0);
      for (std::size_t i = 0; i < matrix.size(); ++i) matrix[row][i] -= factor * matrix[pivot][i];
    }
  }
  return matrix;
}

double expected_score(const PairingResult& result, const Column& logits) {
  return 1 / (1 + std::exp(logits[result.engines[1]] - logits[result.engines[0]]));
}

// How far each rating moves for one more point to each engine: the inverse of the Fisher information.
Matrix sensitivity_at(const Column& logits, const Meetings& results) {
  // Only differences are known. The same amount added everywhere holds the mean at 0.
  Matrix information(logits.size(), Column(logits.size(), 1));
  for (const PairingResult& result : results) {
    const auto [first, second] = result.engines;
    const double score = expected_score(result, logits);
    const double weight = result.games * score * (1 - score);
    information[first][first] += weight;
    information[second][second] += weight;
    information[first][second] -= weight;
    information[second][first] -= weight;
  }
  return inverse_of(std::move(information));
}

Column likeliest_logits(int engines, const Meetings& results) {
  constexpr int kMaxSteps = 1000;
  constexpr double kSettled = 1e-9;
  Column logits(engines);
  for (int steps = 0; steps < kMaxSteps; ++steps) {
    Column surplus(engines);
    for (const PairingResult& result : results) {
      const double points = result.points - result.games * expected_score(result, logits);
      surplus[result.engines[0]] += points;
      surplus[result.engines[1]] -= points;
    }
    Column step;
    double longest = 0;
    for (const Column& row : sensitivity_at(logits, results)) {
      step.push_back(std::inner_product(row.begin(), row.end(), surplus.begin(), 0.0));
      longest = std::max(longest, std::abs(step.back()));
    }
    if (longest < kSettled) break;
    // A long step could overshoot.
    for (int engine = 0; engine < engines; ++engine) logits[engine] += step[engine] / std::max(longest, 1.0);
  }
  return logits;
}

// Pairs that are all alike say nothing of the spread, so their games count as independent wins and losses.
double variance_of_points(const PairingResult& result, const Column& logits) {
  const double variance_of_pair = moments_of(result.pairs).variance;
  const double score = expected_score(result, logits);
  return result.games * (variance_of_pair > 0 ? 2 * variance_of_pair : score * (1 - score));
}

}  // namespace

std::optional<RatingList> fit_ratings(int engines, std::span<const PairingResult> results) {
  Meetings played(results.begin(), results.end());
  std::erase_if(played, [](const PairingResult& result) { return result.games == 0; });
  if (!reaches_all(engines, played, [](const PairingResult&, int) { return true; })) return std::nullopt;

  RatingList list;
  list.has_virtual_draws =
      !reaches_all(engines, played, has_scored) || !reaches_all(engines, played, has_conceded);
  if (list.has_virtual_draws) add_draws_to_sweeps(played);
  const Column logits = likeliest_logits(engines, played);
  const Matrix sensitivity = sensitivity_at(logits, played);
  Column variances(engines);
  for (const PairingResult& result : played) {
    const double variance = variance_of_points(result, logits);
    for (int engine = 0; engine < engines; ++engine) {
      const Column& row = sensitivity[engine];
      variances[engine] += variance * std::pow(row[result.engines[0]] - row[result.engines[1]], 2);
    }
  }
  for (int engine = 0; engine < engines; ++engine) {
    list.ratings.push_back({kEloPerLogit * logits[engine],
                            kEloPerLogit * kDeviationsFor95Percent * std::sqrt(variances[engine])});
  }
  return list;
}

}  // namespace cornerstone::match
