// Forced wipe-outs, against a plain search of every move.
#include "core/notation.h"
#include "games/reversi/board.h"
#include "search/searches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

const Request kWithinPromise{.limits = {.nodes = 300'000}};

bool wipes_out(const Rules& rules, const Position& position, Side attacker, int plies) {
  if (position.men(opposite(attacker)) == 0) return true;
  if (plies == 0) return false;
  const std::vector<Move> moves = rules.legal_moves(position);
  const auto works = [&](Move move) {
    return wipes_out(rules, rules.after(position, move), attacker, plies - 1);
  };
  if (position.turn == attacker) return std::ranges::any_of(moves, works);
  return !moves.empty() && std::ranges::all_of(moves, works);
}

// Ends in a wipe-out, after half-random play in which one side grabs discs and the other shuns them.
Game careless_game(Random& random, Side attacker) {
  constexpr std::size_t kLongest = 24;
  Game game(make_rules(reversi::kKind));
  const auto victims_discs = [&](Move move) {
    return count(game.rules().after(game.position(), move).men(opposite(attacker)));
  };
  while (game.position().men(opposite(attacker)) != 0) {
    if (game.is_over() || game.moves().size() == kLongest) game.take_back(game.moves().size());
    const std::vector<Move> moves = game.legal_moves();
    game.play(random.chance(25) ? random.pick(moves) : std::ranges::min(moves, {}, victims_discs));
  }
  return game;
}

}  // namespace

TEST_CASE("The expert finds every wipe-out of up to five plies, and sees it coming") {
  Random random(21);
  Searcher searcher(1);
  std::array<int, 7> found_by_plies{};
  for (int trial = 0; trial < 200; ++trial) {
    const Side attacker = trial % 2 == 0 ? Side::black : Side::white;
    Game game = careless_game(random, attacker);
    for (int back = 1; back <= 7; ++back) {
      game.take_back();
      const Position position = game.position();
      if (count(position.men(opposite(attacker))) > 10 || !wipes_out(game.rules(), position, attacker, 6))
        continue;
      int plies = 1;
      while (!wipes_out(game.rules(), position, attacker, plies)) ++plies;
      ++found_by_plies[plies];
      INFO(game.rules().position_text(position));
      searcher.forget();
      const Line best = search(searcher, game, kWithinPromise).best();
      REQUIRE(best.score.exact == (position.turn == attacker ? 64 : -64));
      REQUIRE(wipes_out(game.rules(), game.rules().after(position, best.move()), attacker, plies - 1));
      Game rest = game;
      for (const Move move : best.moves) rest.play_text(move_text(move));
      REQUIRE(rest.position().men(opposite(attacker)) == 0);
    }
  }
  for (int plies = 1; plies <= 6; ++plies) {
    CAPTURE(plies);
    CHECK(found_by_plies[plies] >= 5);
  }
}

TEST_CASE("The expert claims a wipe-out only if there is one, and walks into none that it can avoid") {
  Random random(22);
  Searcher searcher(1);
  int claims = 0, traps = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Game game = careless_game(random, Side::black);
    game.take_back(1 + random.below(8));
    const Position position = game.position();
    INFO(game.rules().position_text(position));
    const Line best = search(searcher, game, {.limits = {.depth = 6}}).best();
    const auto is_trap = [&](Move move) {
      return wipes_out(game.rules(), game.rules().after(position, move), opposite(position.turn), 5);
    };
    if (best.score.exact) {
      ++claims;
      CHECK(wipes_out(game.rules(), position, best.score.centi > 0 ? position.turn : opposite(position.turn),
                      9));
    } else if (count(position.mover) <= 6 && std::ranges::any_of(game.legal_moves(), is_trap)) {
      ++traps;
      CHECK(!is_trap(best.move()));
    }
  }
  CHECK(claims >= 20);
  CHECK(traps >= 10);
}

TEST_CASE("Wipe-outs in which the net likes the victim's position are found") {
  Searcher searcher(1);
  const Line win = search(searcher, game_from(reversi::kKind, "", "", "d3e3f3c3f5f4b2f2"), {}).best();
  CHECK(move_text(win.move()) == "f1");
  CHECK(win.score.exact == 64);
  const Game lost = game_from(reversi::kKind, "", "", "f5f4e3f6d3c3c4c5d6f3e6c6");
  CHECK(search(searcher, lost, kWithinPromise).best().score.exact == -64);
}

}  // namespace cornerstone::test
