// Times the race solver on seeded races of each length, beside a plain breadth-first search.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "base/stopwatch.h"
#include "games/ugolki/search/lone_race.h"
#include "search/searches.h"
#include "support/races.h"

namespace cornerstone::test {
namespace {

using namespace ugolki;

constexpr int kRacesOfEachLength = 50;
constexpr int kComparedOfEachLength = 3;  // the plain search is slow

struct Timings {
  int races = 0;
  double total_ms = 0;
  double slowest_ms = 0;
  double speedup = 0;  // over the plain search: the least seen
};

// Returns whether the two searches agreed.
bool time_races(const Layout& layout) {
  StandaloneCounter unlimited;
  RaceTable::of(layout).build();
  Random random(layout.men());
  const int longest = LoneRace(RaceTable::of(layout), unlimited.counter).longest();
  std::vector<Timings> lengths(longest);
  while (std::ranges::min(lengths, {}, &Timings::races).races < kRacesOfEachLength) {
    const Position position = random_race(layout, 1 + random.below(longest + 2), 1, random);
    const Stopwatch solving;
    const auto plan = LoneRace(RaceTable::of(layout), unlimited.counter).fastest(position, Side::white);
    const double milliseconds = solving.milliseconds();
    if (!plan || plan->empty() || lengths[plan->size() - 1].races == kRacesOfEachLength) continue;
    Timings& timings = lengths[plan->size() - 1];
    timings.total_ms += milliseconds;
    timings.slowest_ms = std::max(timings.slowest_ms, milliseconds);
    if (++timings.races > kComparedOfEachLength) continue;
    const Stopwatch plain;
    if (plain_distance(position.men(Side::white), layout.target(Side::white)) != std::ssize(*plan))
      return false;
    const double speedup = plain.milliseconds() / milliseconds;
    timings.speedup = timings.races == 1 ? speedup : std::min(timings.speedup, speedup);
  }
  for (int moves = 1; const Timings& timings : lengths) {
    fmt::print(
        "{} men, {} moves: mean {:.2f} ms, slowest {:.2f} ms, at least {:.0f} times the plain search\n",
        layout.men(), moves++, timings.total_ms / timings.races, timings.slowest_ms, timings.speedup);
  }
  return true;
}

}  // namespace
}  // namespace cornerstone::test

int main() try {
  using namespace cornerstone::test;
  const auto agrees = [](const Layout& layout) { return is_transposed(layout) || time_races(layout); };
  if (std::ranges::all_of(kLayouts, agrees)) return 0;
  throw std::runtime_error("the solver and the plain search disagree");
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench-races: %s\n", error.what());
  return 1;
}
