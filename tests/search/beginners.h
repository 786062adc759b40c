// Ugolki as beginners play it, to measure the easy level against.
#pragma once

#include <algorithm>

#include "games/ugolki/eval/plain.h"
#include "search/searches.h"

namespace cornerstone::test {

// Takes the longest move forward that it sees, but three times in ten any move forward. Forward means toward
// the target, so that it does not strand a man beside it.
inline Move beginner_move(const Game& game, std::size_t most_jumps, Random& random) {
  const auto gain = [&](Move move) { return ugolki::squares_gained(game.position().turn, move); };
  std::vector<Move> moves = game.legal_moves();
  random.shuffle(moves);
  std::vector<Move> forward = moves;
  std::erase_if(forward, [&](Move move) {
    const bool makes_progress =
        ugolki::plain_evaluation_for(game.position()).gain(game.position().turn, move) > 0;
    return !makes_progress || game.rules().path(game.position(), move).size() > most_jumps + 1;
  });
  if (!forward.empty() && random.chance(30)) return forward.front();
  return std::ranges::max(forward.empty() ? moves : forward, {}, gain);
}

// Of a hundred games, with each colour in turn.
inline int beginners_wins(std::string_view settings, std::size_t most_jumps, std::uint64_t seed = 1) {
  Searcher searcher(1);
  Random random(seed);
  int wins = 0;
  for (int number = 0; number < 100; ++number) {
    const Side beginner = number % 2 == 0 ? Side::white : Side::black;
    Game game = game_from(ugolki::kKind, settings);
    while (!game.is_over() && game.moves().size() < 400) {
      game.play(game.position().turn == beginner
                    ? beginner_move(game, most_jumps, random)
                    : search(searcher, game, {.level = Level::easy, .seed = random.next()}).best().move());
    }
    wins += game.outcome().winner == beginner ? 1 : 0;
  }
  return wins;
}

}  // namespace cornerstone::test
