// What a tally says of each engine, for the reports in words and in JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/tally.h"

namespace cornerstone::match {

struct Standing {
  int engine = 0;
  std::optional<Rating> rating;  // empty until the games link every engine to every other
};

struct Standings {
  std::vector<Standing> best_first;
  bool has_virtual_draws = false;  // see RatingList
};

Standings standings_of(const Tally& tally);

// A sentence for each engine that used far less time than it was given, and for each of its violations.
std::vector<std::string> warnings_of(const Tally& tally);

// No engine has forfeited a game or been warned of.
bool is_clean(const Tally& tally);

}  // namespace cornerstone::match
