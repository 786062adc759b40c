// A rating list: the logistic Elo ratings, with a mean of 0, under which all the results are likeliest.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "match/schedule.h"
#include "match/statistics.h"

namespace cornerstone::match {

struct PairingResult {
  Pairing engines{};
  double games = 0;
  double points = 0;  // the first engine's
  PairCounts pairs{};
};

struct RatingList {
  std::vector<Rating> ratings;  // by engine
  // Some engines took no point from the rest, which no finite ratings explain. So each swept pairing was
  // given one more game, drawn.
  bool has_virtual_draws = false;
};

// Empty unless the games played link every engine to every other.
std::optional<RatingList> fit_ratings(int engines, std::span<const PairingResult> results);

}  // namespace cornerstone::match
