// What a match says of the difference in strength. Both games of an opening share its luck, so the unit of
// every estimate is the pair.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace cornerstone::match {

// How many pairs gave the first engine 0, 0.5, 1, 1.5 and 2 points.
using PairCounts = std::array<std::int64_t, 5>;

// The same pairs as the first engine's mean score over the two games.
constexpr std::array<double, 5> kPairScores = {0, 0.25, 0.5, 0.75, 1};

constexpr double kDeviationsFor95Percent = 1.959963984540054;
// Elo for each unit of the natural logarithm of the odds: 400 / ln 10.
constexpr double kEloPerLogit = 173.71779276130073;

// Of the pairs' scores.
struct Moments {
  double count = 0;
  double mean = 0;
  double variance = 0;
};

Moments moments_of(const PairCounts& pairs);

// Logistic Elo. After a clean sweep it is infinite, as is one end of the interval, and the other is a bound.
struct EloEstimate {
  double elo = 0;
  double low = 0;  // the ends of the 95% interval
  double high = 0;
  double superiority = 0.5;  // the likelihood that the first engine is the stronger
};

// Empty if there is no pair.
std::optional<EloEstimate> estimate_elo(const PairCounts& pairs);

struct Rating {
  double elo = 0;
  double margin = 0;  // half of the 95% interval
};

// The lead measured against the spread of the results, so that it compares across openings and draw rates.
// Empty if the pairs are all alike.
std::optional<Rating> estimate_normalised_elo(const PairCounts& pairs);

}  // namespace cornerstone::match
