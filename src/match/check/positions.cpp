#include "match/check/positions.h"

#include <algorithm>
#include <cstdlib>

#include "base/random.h"
#include "core/notation.h"
#include "match/game_match.h"
#include "search/searcher.h"

namespace cornerstone::match {
namespace {

std::size_t length_of(const Rules& rules, const Position& position, Move move) {
  return rules.path(position, move).size();
}

// Three jumps, or five discs in one line.
bool is_long(const Rules& rules, const Position& position, Move move) {
  const std::vector<Square> path = rules.path(position, move);
  if (rules.kind()->properties.pieces_move) return path.size() > 3;
  return std::ranges::any_of(path, [&](Square square) {
    return std::max(std::abs(square % 8 - move.to % 8), std::abs(square / 8 - move.to / 8)) >= 5;
  });
}

// It gets its men out of home and no further, so that after the deadline they could still step back in.
Move dawdling_move(const Game& game, Random& random) {
  const Bitboard home = game.start().men(game.position().turn);
  const auto is_at_home = [&](Square square) { return (home & bit(square)) != 0; };
  std::vector<Move> moves = game.legal_moves();
  random.shuffle(moves);
  return std::ranges::min(moves, {}, [&](Move move) {
    return move.is_pass() ? 0 : 2 * is_at_home(move.to) - 3 * is_at_home(move.from);
  });
}

// Random play would lose at the deadline, and so never show what comes after it.
Move next_move(const Game& game, bool dawdles, Random& random, Searcher& searcher) {
  constexpr int kMovesToLeaveHome = 30;
  if (game.rules().deadline(game.position()).value_or(kMaxPly) > kMovesToLeaveHome)
    return random.chance(25) ? longest_move(game) : random.pick(game.legal_moves());
  if (dawdles) return dawdling_move(game, random);
  return searcher.search(game.rules(), game.position(), {.level = Level::medium, .seed = random.next()})
      .best()
      .move();
}

bool deadline_bars_a_move(const Game& game) {
  Position earlier = game.position();
  earlier.ply %= 2;
  return game.rules().legal_moves(earlier).size() != game.legal_moves().size();
}

bool can_be_asked(const Game& game) { return !game.is_over() && !game.must_pass(); }

}  // namespace

std::vector<PositionSet> positions_to_check(const RulesPtr& rules, std::size_t count, std::uint64_t seed) {
  constexpr std::size_t kLongestGame = 100, kFromOneGame = 2;
  const std::optional<int> deadline = rules->deadline(rules->start());
  const std::size_t deadline_ply = deadline ? 2 * static_cast<std::size_t>(*deadline) : kMaxPly;
  std::vector<PositionSet> sets = {{"moves"},
                                   {"passes"},
                                   {rules->kind()->properties.pieces_move ? "chains" : "long-flips"},
                                   {"deadlines"}};
  Random random(seed);
  Searcher searcher(1);
  for (std::size_t games = 0; games < count; ++games) {
    std::vector<std::vector<std::size_t>> plies(sets.size());  // by set
    Game game(rules);
    bool had_pass = false, had_long_move = false;
    while (!game.is_over() && game.moves().size() < kLongestGame) {
      const std::size_t ply = game.moves().size();
      const bool follows_long_move =
          ply > 0 && is_long(*rules, game.position_before(ply - 1), game.moves().back());
      had_long_move |= follows_long_move;
      had_pass |= game.last_move() == Move::pass();
      if (can_be_asked(game)) {
        if (game.last_move() == Move::pass()) {
          plies[1].push_back(ply);
        } else if (ply >= deadline_ply) {
          if (deadline_bars_a_move(game)) plies[3].push_back(ply);
        } else if (!had_pass) {
          const bool is_about_long_move =
              follows_long_move || is_long(*rules, game.position(), longest_move(game));
          if (is_about_long_move || !had_long_move) plies[is_about_long_move ? 2 : 0].push_back(ply);
        }
      }
      game.play(next_move(game, games % 2 == 0, random, searcher));
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
      random.shuffle(plies[set]);
      plies[set].resize(std::min({plies[set].size(), kFromOneGame, count - sets[set].games.size()}));
      for (const std::size_t ply : plies[set]) sets[set].games.push_back(part_of(game, 0, ply));
    }
  }
  std::erase_if(sets, [](const PositionSet& set) { return set.games.empty(); });
  for (PositionSet& set : sets)
    std::ranges::stable_sort(set.games, {}, [](const Game& game) { return game.moves().size(); });
  return sets;
}

Game ordinary_game(const RulesPtr& rules, std::size_t plies) {
  Random random(1);
  Game game(rules);
  while (game.moves().size() < plies) {
    const Move move = random.pick(game.legal_moves());
    game.play(move);
    if (can_be_asked(game)) continue;
    game.take_back();
    break;
  }
  return game;
}

Game part_of(const Game& game, std::size_t first, std::size_t last) {
  Game part(game.shared_rules(), game.position_before(first));
  for (std::size_t ply = first; ply < last; ++ply) part.play(game.moves()[ply]);
  return part;
}

Move longest_move(const Game& game) {
  return std::ranges::max(game.legal_moves(), {},
                          [&](Move move) { return length_of(game.rules(), game.position(), move); });
}

std::vector<std::string> illegal_moves(const Game& game) {
  const std::vector<Move> legal = game.legal_moves();
  std::vector<std::string> texts;
  const auto offer = [&](Move move) {
    if (std::ranges::count(legal, move) == 0) texts.push_back(move_text(move));
  };
  for (const Square to : SquaresOf(game.position().empty())) {
    if (!game.kind()->properties.pieces_move) {
      offer(Move::at(to));
      continue;
    }
    for (const Square from : SquaresOf(game.position().mover)) offer(Move::between(from, to));
  }
  return texts;
}

}  // namespace cornerstone::match
