// Ugolki's deadline solver against plain minimax, and what the expert makes of its proofs.
#include <fmt/format.h>

#include "base/files.h"
#include "core/notation.h"
#include "games/ugolki/search/deadline_solver.h"
#include "search/brute_force.h"
#include "search/searches.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/races.h"

namespace cornerstone::test {
namespace {

using ugolki::Layout;

Bitboard with_men_on(Bitboard men, int more, Bitboard open, Random& random) {
  for (open &= ~men; more > 0 && open != 0; --more, open &= ~men) {
    std::vector<Square> squares;
    for (const Square square : SquaresOf(open)) squares.push_back(square);
    men |= bit(random.pick(squares));
  }
  return men;
}

// A few men are still at home, and the others crowd in and around the targets.
Position crowded_ending(const Layout& layout, int most_at_home, Random& random) {
  std::array<Bitboard, 2> armies{};
  for (const Side side : {Side::white, Side::black})
    armies[index_of(side)] = with_men_on(0, random.below(most_at_home + 1), layout.home(side), random);
  for (const Side side : {Side::white, Side::black}) {
    Bitboard& men = armies[index_of(side)];
    const Bitboard target = layout.target(side);
    const Bitboard open = ~armies[index_of(opposite(side))] & ~layout.home(side);
    men = with_men_on(men, layout.men() - count(men) - random.below(6), target & open, random);
    men = with_men_on(men, layout.men() - count(men), beside(beside(target) | target) & open, random);
    men = with_men_on(men, layout.men() - count(men), open, random);
  }
  return Position::of(armies[0], armies[1], random.chance(50) ? Side::white : Side::black);
}

struct Ending {
  RulesPtr rules;
  Position position;
  int last_ply;
};

// So many plies before a deadline, a move limit or both, in some games with the ban on mirroring at hand.
std::optional<Ending> random_ending(int plies, Random& random) {
  const Layout& layout = random.pick(ugolki::kLayouts);
  const int last_move = random.pick(std::array{11, 12, 40, 40});
  const bool has_deadline = random.chance(75);
  const int deadline = last_move - (random.chance(15) ? 1 : 0);
  const std::string limit = !has_deadline || random.chance(30) ? std::to_string(last_move) : "off";
  const RulesPtr rules = make_rules(
      ugolki::kKind, fmt::format("{} 40{} deadline {} limit {} mirror {} overstay {}", layout.name,
                                 has_deadline ? "on" : "off", deadline, limit,
                                 random.chance(50) ? "on" : "off", random.chance(50) ? "first" : "count"));
  const int ply = 2 * last_move - plies;
  Position position = crowded_ending(
      layout, has_deadline && ply >= 2 * deadline - 1 ? 0 : random.pick(std::array{2, 2, 3}), random);
  if (random.chance(10) && (position.mover & half_turn(position.mover)) == 0)
    position.waiting = half_turn(position.mover);
  position.ply = ply;
  if (rules->outcome(position).is_over()) return std::nullopt;
  return Ending{rules, position, 2 * last_move};
}

bool wins_in_one(const Rules& rules, const Position& position, Move move) {
  return BruteForce(rules, position.turn, false).forces(rules.after(position, move), 1);
}

bool allows_win_in_one(const Rules& rules, const Position& position, Move move) {
  return BruteForce(rules, opposite(position.turn), false).forces(rules.after(position, move), 2);
}

}  // namespace

TEST_CASE("The deadline solver agrees with brute force in every layout and setting") {
  Random random(33);
  std::array<int, 2> answers{};
  for (int trial = 0; trial < 900; ++trial) {
    const int plies = trial % 30 == 0 ? 5 : trial % 5 == 0 ? 4 : 1 + trial % 3;
    const std::optional<Ending> ending = random_ending(plies, random);
    if (!ending) continue;
    const auto& [rules, position, last_ply] = *ending;
    INFO(rules->settings_text() << ": " << rules->position_text(position));
    const ugolki::Mechanics mechanics(ugolki::settings_of(*rules), position);
    StandaloneCounter unlimited;
    ugolki::DeadlineSolver solver(mechanics, unlimited.counter);
    for (const Side side : {Side::white, Side::black}) {
      const bool wins = BruteForce(*rules, side, false).forces(position, plies);
      CHECK(solver.wins_by(position, side, last_ply, 1'000'000) == wins);
      ++answers[wins ? 1 : 0];
    }
  }
  CHECK(std::ranges::min(answers) > 400);
}

TEST_CASE("At 20,000 nodes the expert takes every win in one move, and allows none that it can avoid") {
  Random random(34);
  Searcher searcher(1);
  int wins = 0, defences = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const std::optional<Ending> ending = random_ending(random.pick(std::array{2, 2, 3, 3, 4, 9}), random);
    if (!ending) continue;
    const Rules& rules = *ending->rules;
    const Position& position = ending->position;
    INFO(rules.settings_text() << ": " << rules.position_text(position));
    const Request request{.purpose = Purpose::play, .limits = {.nodes = 20'000}};
    const Line best = searcher.search(rules, position, request).best();
    const std::vector<Move> moves = rules.legal_moves(position);
    if (std::ranges::any_of(moves, [&](Move move) { return wins_in_one(rules, position, move); })) {
      CHECK(wins_in_one(rules, position, best.move()));
      CHECK(best.score.mate == 1);
      ++wins;
      continue;
    }
    const auto allows = [&](Move move) { return allows_win_in_one(rules, position, move); };
    if (std::ranges::all_of(moves, allows)) continue;
    CHECK_FALSE(allows(best.move()));
    defences += std::ranges::any_of(moves, allows) ? 1 : 0;
  }
  CHECK(wins > 50);
  CHECK(defences > 20);
}

TEST_CASE("The expert finds the forced wins and the defences within six plies of rule 40") {
  const std::string cases = read_file(source_dir() / "tests" / "search" / "ugolki-deadline.txt", 1 << 20);
  Searcher searcher(1);
  int checked = 0;
  for (const std::string_view row : split(cases, '\n')) {
    const std::vector<std::string_view> fields = split(row, ';');
    if (fields.size() != 3) continue;
    INFO(row);
    Game game = game_from(ugolki::kKind, "", fields[0]);
    const Line best = search(searcher, game, {.purpose = Purpose::play, .limits = {.nodes = 20'000}}).best();
    CHECK_CONTAINS(fields[2], moves_text(std::vector{best.move()}));
    if (contains(fields[1], "wins")) {
      // The line goes on to the end that it promises.
      const Side winner = game.position().turn;
      for (const Move move : best.moves) game.play(move);
      CHECK(best.score.mate > 0);
      CHECK(game.rules().outcome(game.position()).winner == winner);
    }
    ++checked;
  }
  CHECK(checked == 130);
}

TEST_CASE("A lower skill judges a race in the same way whether or not the race table has been built") {
  Random random(35);
  const Layout& layout = layout_named("9");
  const RulesPtr rules = make_rules(ugolki::kKind, "40off");
  const Position position = random_race(layout, 5, 5, random);
  const Request request{.skill = 3, .lines = 3, .seed = 1};
  const Report before = Searcher(1).search(*rules, position, request);
  Searcher searcher(1);
  searcher.search(*rules, position, {.limits = {.nodes = 20'000}});
  const Report after = searcher.search(*rules, position, request);
  CHECK(after.nodes == before.nodes);
  CHECK(after.best().moves == before.best().moves);
  CHECK(after.best().score == before.best().score);
  // The table's scores are whole moves, and the net's hardly ever are.
  CHECK(after.best().score.centi % 100 != 0);
}

}  // namespace cornerstone::test
