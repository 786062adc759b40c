// Every result that Ugolki's search proves, under every setting of the rules, against plain minimax.
#include <fmt/format.h>

#include <map>

#include "core/notation.h"
#include "games/ugolki/rules.h"
#include "search/brute_force.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/races.h"

namespace cornerstone::test {
namespace {

constexpr int kLongestChecked = 6;  // plies: a mate in three, with the reply move

// Counts the proofs by their mate, with 0 for a draw.
using Tally = std::map<int, int>;

void check_proofs(const Rules& rules, const Position& position, const Report& report, Tally& tally) {
  const Side own = position.turn, enemy = opposite(own);
  for (const Line& line : report.lines) {
    const Score& score = line.score;
    const int mate = score.mate.value_or(0);
    if (!score.is_proved()) continue;
    const Position next = rules.after(position, line.move());
    // A drawn race lasts as long as the mover's own run.
    const int moves = score.mate
                          ? std::abs(mate)
                          : 1 + plain_distance(next.waiting, ugolki::layout_of(rules, next).target(own));
    if (2 * moves > kLongestChecked) continue;
    INFO(rules.settings_text() << ": " << rules.position_text(position) << ", " << moves_text(line.moves)
                               << ", mate " << mate);
    // A loss or a draw in the first line is the whole position's. Anything else is only its move's.
    const bool is_first = &line == &report.best();
    const auto own_forces = [&](bool draw_will_do) {
      return BruteForce(rules, own, draw_will_do).forces(next, 2 * moves - 1);
    };
    const auto enemy_forces = [&](bool draw_will_do) {
      BruteForce brute_force(rules, enemy, draw_will_do);
      return is_first ? brute_force.forces(position, 2 * moves) : brute_force.forces(next, 2 * moves - 1);
    };
    if (mate >= 0) CHECK(own_forces(mate == 0));
    if (mate <= 0) CHECK(enemy_forces(mate == 0));
    ++tally[mate];
  }
}

}  // namespace

TEST_CASE("Proofs of races hold under every setting, as each rule is about to apply") {
  Random random(31);
  Searcher searcher(1);
  Tally tally;
  for (int trial = 0; trial < 480; ++trial) {
    const ugolki::Layout& layout = ugolki::kLayouts[trial % ugolki::kLayouts.size()];
    const bool rule40 = trial / 2 % 2 == 0, mirroring = trial / 4 % 2 == 0, has_limit = trial / 8 % 2 == 0;
    Position position = random_race(layout, 1 + random.below(5), 1 + random.below(5), random);
    // Only an almost symmetric board can meet the ban on mirroring.
    if (random.chance(50)) position.waiting = half_turn(position.mover);
    position.ply = random.pick(std::array{16, 16, 60, 75}) + random.below(6);
    const std::string limit = has_limit ? std::to_string(position.ply / 2 + 1 + random.below(5)) : "off";
    const RulesPtr rules =
        make_rules(ugolki::kKind, fmt::format("{} 40{} mirror {} limit {}", layout.name,
                                              rule40 ? "on" : "off", mirroring ? "on" : "off", limit));
    if (rules->outcome(position).is_over()) continue;
    const Request request{.limits = {.nodes = 20'000}, .lines = 1 + trial / 16 % 2};
    check_proofs(*rules, position, searcher.search(*rules, position, request), tally);
  }
  for (int mate = -3; mate <= 3; ++mate) {
    CAPTURE(mate);
    CHECK(tally[mate] >= 5);
  }
}

TEST_CASE("Proofs hold while the armies still touch, at rule 40 and at the move limit") {
  Random random(32);
  Searcher searcher(1);
  Tally tally;
  for (const char* settings : {"9", "12", "9 limit 14 mirror off", "12 limit 20 40off", "12 limit 41",
                               "3x4 deadline 25", "16 deadline 30", "10 deadline 9 mirror off"}) {
    for (int trial = 0; trial < 4; ++trial) {
      Game game = random_game(make_rules(ugolki::kKind, settings), random, 120);
      for (int back = 1; back <= 5; ++back) {
        game.take_back();
        check_proofs(game.rules(), game.position(), search(searcher, game, {.limits = {.depth = 8}}), tally);
      }
    }
  }
  for (const int mate : {-2, -1, 1, 2, 3}) CHECK(tally[mate] > 0);
}

TEST_CASE("A reply that the ban on mirroring forbids does not draw") {
  constexpr std::string_view kPosition = "5www/5ww1/5www/7w/b7/bbb5/1bb5/bbb5 b 20";
  Searcher searcher(1);
  CHECK(search(searcher, game_from(ugolki::kKind, "mirror on", kPosition), {}).best().score.exact == 0);
  CHECK(search(searcher, game_from(ugolki::kKind, "mirror off", kPosition), {}).best().score.mate == 1);
}

}  // namespace cornerstone::test
