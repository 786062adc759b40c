#include "match/standings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "match/ratings.h"

namespace cornerstone::match {

Standings standings_of(const Tally& tally) {
  std::vector<PairingResult> results;
  for (std::size_t i = 0; i < tally.pairings().size(); ++i) {
    const PairingTotals& totals = tally.pairings()[i];
    results.push_back(
        {tally.schedule().pairings()[i], static_cast<double>(totals.games()), totals.points(), totals.pairs});
  }
  const int engines = tally.setup().engine_count();
  const std::optional<RatingList> list = fit_ratings(engines, results);
  Standings standings{.has_virtual_draws = list && list->has_virtual_draws};
  for (int engine = 0; engine < engines; ++engine) {
    standings.best_first.push_back({engine, list ? std::optional(list->ratings[engine]) : std::nullopt});
  }
  // Rounded, so that engines with equal results keep their order on every machine.
  std::ranges::stable_sort(standings.best_first, std::greater(), [&](const Standing& standing) {
    return standing.rating ? std::round(1000 * standing.rating->elo)
                           : tally.engines()[standing.engine].score();
  });
  return standings;
}

std::vector<std::string> warnings_of(const Tally& tally) {
  // A sound engine also saves time, on forced moves and solved endings, but seldom much over half.
  constexpr double kLeastFairShare = 0.2;
  std::vector<std::string> warnings;
  for (int engine = 0; engine < tally.setup().engine_count(); ++engine) {
    const EngineTotals& totals = tally.engines()[engine];
    for (std::size_t i = 0; i < kViolationNames.size(); ++i) {
      if (totals.games_with_violation[i] == 0) continue;
      warnings.push_back(fmt::format("'{}' {} in {} of {} games", tally.setup().name(engine),
                                     kViolationNames[i], totals.games_with_violation[i], totals.games()));
    }
    if (totals.seconds_used >= kLeastFairShare * totals.seconds_given) continue;
    warnings.push_back(
        fmt::format("'{}' used only {:.0f}% of the time that it was given ({:.1f} of {:.1f} s); {}",
                    tally.setup().name(engine), 100 * totals.seconds_used / totals.seconds_given,
                    totals.seconds_used, totals.seconds_given,
                    tally.setup().engines[engine].has_search_limit()
                        ? "its other limit may have stopped it first"
                        : "it may have a limit of its own, or misread the clock"));
  }
  return warnings;
}

bool is_clean(const Tally& tally) {
  const auto has_forfeited = [](const EngineTotals& totals) { return totals.forfeits > 0; };
  return std::ranges::none_of(tally.engines(), has_forfeited) && warnings_of(tally).empty();
}

}  // namespace cornerstone::match
