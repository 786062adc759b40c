// The facade: its background search, its random numbers, and how it is shut down.
#include "engine/engine.h"

#include "games/reversi/module.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

TEST_CASE("One thread runs all of an engine's background searches") {
  thread_local int searches_on_this_thread = 0;
  Engine engine;
  int seen = 0;
  engine.background().set_wake_up([&seen] { seen = ++searches_on_this_thread; });
  for (int search = 1; search <= 3; ++search) {
    engine.start_search({.limits = {.depth = 1}}, {}, {});
    engine.background().finish();
    CHECK(seen == search);
  }
  CHECK(searches_on_this_thread == 0);
}

TEST_CASE("Setting the same seed again restarts the random moves") {
  Engine engine;
  engine.set(&EngineSettings::level, Level::easy);
  const auto moves = [&] {
    std::vector<Move> chosen(12);
    for (Move& move : chosen) move = engine.search(engine.new_request()).best().move();
    return chosen;
  };
  engine.set(&EngineSettings::seed, 5);
  const std::vector<Move> first = moves();
  CHECK((moves() != first));
  engine.set(&EngineSettings::seed, 5);
  CHECK((moves() == first));
}

TEST_CASE("A shutdown ends learn, and leaves the book as it was") {
  Control shutdown;
  Engine engine({.nodes = 2000}, &shutdown);
  engine.new_game(reversi::kKind);
  engine.play_text(split_words("f5f4g3e6d7c5e3f2b5h4"));  // outside the book
  const auto positions = [&] {
    return engine.books().book_for(engine.game().rules(), engine.game().position())->nodes().size();
  };
  const std::size_t built_in = positions();
  engine.learn();
  const std::size_t learnt = positions();
  CHECK(learnt > built_in);

  engine.play(engine.game().legal_moves().front(), Chooser::player);
  shutdown.stop();
  CHECK_THROWS_AS(engine.learn(), Error);
  CHECK(positions() == learnt);
}

}  // namespace
}  // namespace cornerstone::test
