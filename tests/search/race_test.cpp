#include "games/ugolki/jumps.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/lone_race.h"
#include "games/ugolki/search/race_proof.h"
#include "search/searcher.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/races.h"

namespace cornerstone::test {
namespace {

using namespace ugolki;

// 1, 0 or -1: the best result that the side to move can force within so many plies. An unfinished game counts
// against `claimant`.
int minimax(const Rules& rules, const Position& position, int plies, Side claimant, int alpha = -1,
            int beta = 1) {
  const Outcome outcome = rules.outcome(position);
  if (outcome.is_over()) return !outcome.winner ? 0 : outcome.winner == position.turn ? 1 : -1;
  if (plies == 0) return position.turn == claimant ? -1 : 1;
  for (const Move move : rules.legal_moves(position)) {
    alpha = std::max(alpha, -minimax(rules, rules.after(position, move), plies - 1, claimant, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

Score score_of(std::string_view position) {
  const Game game = game_from(ugolki::kKind, "", position);
  return Searcher(1).search(game.rules(), game.position(), {}).best().score;
}

}  // namespace

TEST_CASE("The race solver finds the distance that a plain breadth-first search does") {
  StandaloneCounter unlimited;
  Random random(5);
  int most_beyond_table = 0;
  for (int trial = 0; trial < 32; ++trial) {
    const Layout& layout = layout_named(std::array{"9", "12", "16", "10"}[trial % 4]);
    REQUIRE(RaceTable::of(layout).build());
    const Position position = random_race(layout, 1 + trial * (layout.race_depth + 4) / 32, 1, random);
    const auto plan = LoneRace(RaceTable::of(layout), unlimited.counter).fastest(position, Side::white);
    Bitboard army = position.men(Side::white);
    REQUIRE(plan);
    CHECK(static_cast<int>(plan->size()) == plain_distance(army, layout.target(Side::white)));
    for (const Move move : *plan) {
      REQUIRE((has(army, move.from) && has(reach_of(move.from, army), move.to)));
      army ^= bit(move.from) ^ bit(move.to);
    }
    CHECK(army == layout.target(Side::white));
    most_beyond_table = std::max(most_beyond_table, static_cast<int>(plan->size()) - layout.race_depth);
  }
  CHECK(most_beyond_table > 1);
}

TEST_CASE("The proofs of short races agree with minimax") {
  const RulesPtr rules = make_rules(ugolki::kKind);
  Searcher searcher(1);
  Random random(6);
  std::array<int, 3> results{};
  for (int trial = 0; trial < 40; ++trial) {
    Position position = random_race(layout_named("9"), 1 + random.below(2), 1 + random.below(2), random);
    position.ply += random.below(2);
    if (rules->outcome(position).is_over()) continue;
    INFO(rules->position_text(position));
    const Score score = searcher.search(*rules, position, {}).best().score;
    REQUIRE(score.is_proved());
    const int result = !score.mate ? 0 : *score.mate > 0 ? 1 : -1;
    CHECK(minimax(*rules, position, 4, position.turn) == result);
    CHECK(minimax(*rules, position, 4, opposite(position.turn)) == result);
    ++results[result + 1];
  }
  CHECK(std::ranges::count(results, 0) == 0);
}

TEST_CASE("A race's result counts the reply move") {
  CHECK(score_of("5www/5www/4w1ww/8/8/bb1b4/bbb5/bbb5 w 60").exact == 0);
  CHECK(score_of("5www/5www/4w1ww/8/8/bb1b4/bbb5/bbb5 w 61").mate == 1);
  CHECK(score_of("5www/5www/3w2ww/8/8/bb1b4/bbb5/bbb5 w 60").mate == -1);
}

TEST_CASE("Of the fastest finishes, the expert picks one that cannot be blocked") {
  CHECK(score_of("5www/5www/5ww1/5w2/3bb3/bb6/bb6/bbb5 w 61").mate == 3);
}

TEST_CASE("A lead is no proof while the slower side can still get in the way") {
  StandaloneCounter unlimited;
  REQUIRE(RaceTable::of(layout_named("9")).build());
  const Mechanics mechanics({}, layout_named("9"));
  const auto white_wins = [&](std::string_view position) {
    RaceProof proof(mechanics, RaceTable::of(layout_named("9")), unlimited.counter, Side::white,
                    RaceProof::Claim::win);
    return proof.holds(game_from(ugolki::kKind, "", position).position());
  };
  // White needs one step, to f6. Black's last man can take that square from f5, but not from f4.
  CHECK(white_wins("5www/5www/4w1ww/8/5b2/bb6/bbb5/bbb5 b 61"));
  CHECK(!white_wins("5www/5www/4w1ww/5b2/8/bb6/bbb5/bbb5 b 61"));
}

}  // namespace cornerstone::test
