// Suites of openings that the expert's search finds even.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/game.h"

namespace cornerstone::match {

struct SuiteRequest {
  std::int64_t count = 0;
  std::optional<std::size_t> plies;  // by default, those of a match's own openings
  int within = 100;                  // how far a score may be from 0, in hundredths
  std::uint64_t nodes = 100'000;
  std::uint64_t seed = 1;
};

// Hands over each as it is found. Throws a bad-argument Error if there are too few.
void find_even_openings(const RulesPtr& rules, const SuiteRequest& request,
                        const std::function<void(const Game&)>& take);

}  // namespace cornerstone::match
