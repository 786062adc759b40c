// Searches, and games that they play.
#pragma once

#include "search/searcher.h"
#include "search/standalone_counter.h"
#include "support/games.h"

namespace cornerstone::test {

inline Report search(Searcher& searcher, const Game& game, const Request& request) {
  return searcher.search(game.rules(), game.position(), request);
}

inline Game self_played(GameKind kind, std::string_view settings, Level white, Level black,
                        std::uint64_t seed) {
  constexpr std::size_t kNeverEnds = 400;
  static Searcher searcher(1);
  Random random(seed);
  Game game(make_rules(kind, settings));
  while (!game.is_over() && game.moves().size() < kNeverEnds) {
    const Level level = game.position().turn == Side::white ? white : black;
    game.play(search(searcher, game, {.level = level, .limits = {.nodes = 30'000}, .seed = random.next()})
                  .best()
                  .move());
  }
  return game;
}

}  // namespace cornerstone::test
