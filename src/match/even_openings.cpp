#include "match/even_openings.h"

#include <fmt/format.h>

#include <cstdlib>
#include <unordered_set>

#include "match/game_match.h"
#include "match/random_opening.h"
#include "search/searcher.h"

namespace cornerstone::match {
namespace {

bool is_found_even(const Game& game, const SuiteRequest& request, Searcher& searcher) {
  // Most random openings are so lopsided that a small part of the search shows it.
  constexpr std::uint64_t kShareOfQuickSearch = 50;
  constexpr int kErrorOfQuickSearch = 150;
  const auto lead = [&](std::uint64_t nodes) {
    searcher.forget();
    return std::abs(
        searcher.search(game.rules(), game.position(), {.limits = {.nodes = nodes}}).best().score.centi);
  };
  return lead(request.nodes / kShareOfQuickSearch + 1) <= request.within + kErrorOfQuickSearch &&
         lead(request.nodes) <= request.within;
}

}  // namespace

void find_even_openings(const RulesPtr& rules, const SuiteRequest& request,
                        const std::function<void(const Game&)>& take) {
  constexpr int kMostTriesForOne = 20'000;
  const std::size_t plies = request.plies.value_or(rules->kind()->match().openings.plies);
  Random random(request.seed);
  Searcher searcher(1);
  std::unordered_set<std::uint64_t> seen;
  int tries = 0;
  for (std::int64_t found = 0; found < request.count;) {
    if (++tries > kMostTriesForOne) {
      throw Error(
          ErrorCode::bad_argument,
          fmt::format("found only {} of {} openings of {} plies within {}; change --plies or --within", found,
                      request.count, plies, request.within));
    }
    const std::optional<Game> game = random_opening(rules, plies, random);
    if (!game || !seen.insert(symmetric_key(game->position())).second) continue;
    if (!is_found_even(*game, request, searcher)) continue;
    take(*game);
    ++found;
    tries = 0;
  }
}

}  // namespace cornerstone::match
