// How each level plays whole games.
#include "core/notation.h"
#include "search/beginners.h"
#include "support/catch.h"

namespace cornerstone::test {

TEST_CASE("Levels 1 to 3 finish their Ugolki games without going in circles") {
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    for (std::uint64_t seed = 0; seed < 32; ++seed) {
      const std::array settings = {"9",   "12",       "9 40off", "12 40off",
                                   "3x4", "16 40off", "10",      "9 deadline 30"};
      const Game game = self_played(ugolki::kKind, settings[seed % settings.size()], level, level, seed);
      INFO(name_of(level) << " with seed " << seed << ": " << moves_text(game.moves()));
      CHECK(game.outcome().ending == Ending::goal);
      CHECK(game.moves().size() < 200);
    }
  }
}

TEST_CASE("Each level beats the one below") {
  constexpr int kGames = 20;
  for (const GameKind kind : all_games()) {
    for (const auto& [weak, strong] : {std::pair(Level::easy, Level::medium),
                                       {Level::medium, Level::hard},
                                       {Level::hard, Level::expert}}) {
      int wins = 0;
      for (int seed = 0; seed < kGames / 2; ++seed) {
        wins += self_played(kind, "", strong, weak, seed).outcome().winner == Side::white ? 1 : 0;
        wins += self_played(kind, "", weak, strong, seed).outcome().winner == Side::black ? 1 : 0;
      }
      INFO(name_of(kind) << ", " << name_of(strong));
      CHECK(wins >= kGames * 7 / 10);
    }
  }
}

TEST_CASE("So it does in the other layouts") {
  constexpr int kGames = 10;
  for (const char* layout : {"3x4", "16", "10"}) {
    for (const auto& [weak, strong] : {std::pair(Level::easy, Level::medium),
                                       {Level::medium, Level::hard},
                                       {Level::hard, Level::expert}}) {
      int wins = 0;
      for (int seed = 0; seed < kGames / 2; ++seed) {
        wins +=
            self_played(ugolki::kKind, layout, strong, weak, seed).outcome().winner == Side::white ? 1 : 0;
        wins +=
            self_played(ugolki::kKind, layout, weak, strong, seed).outcome().winner == Side::black ? 1 : 0;
      }
      INFO(layout << ", " << name_of(strong));
      CHECK(wins >= kGames * 8 / 10);
    }
  }
}

TEST_CASE("Beginners beat the easy level at Ugolki") {
  CHECK(beginners_wins("9", kSquares) >= 90);
  CHECK(beginners_wins("9", 2) >= 75);
}

TEST_CASE("Levels 1 to 3 vary with the seed, and only with it") {
  for (const GameKind kind : all_games()) {
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
      const std::vector<Move> moves = self_played(kind, "", level, level, 1).moves();
      CHECK(self_played(kind, "", level, level, 1).moves() == moves);
      CHECK(self_played(kind, "", level, level, 2).moves() != moves);
    }
  }
}

TEST_CASE("The easy level sees no chain of more than two jumps") {
  const Game game = game_from(ugolki::kKind, "", "5bbb/5bbb/5bbb/4w3/3w2ww/2w5/1ww1w3/1w6 w");
  Searcher searcher(1);
  const auto jumps_at = [&](Level level, std::uint64_t seed) {
    return game.rules()
               .path(game.position(), search(searcher, game, {.level = level, .seed = seed}).best().move())
               .size() -
           1;
  };
  for (std::uint64_t seed = 0; seed < 40; ++seed) CHECK(jumps_at(Level::easy, seed) <= 2);
  CHECK(jumps_at(Level::medium, 0) > 2);
}

}  // namespace cornerstone::test
