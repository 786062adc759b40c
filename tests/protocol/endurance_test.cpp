// Ten thousand games in one process.
#include <array>
#include <cstdio>

#include "core/game.h"
#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "support/catch.h"
#include "support/memory.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/sanitizers.h"

namespace cornerstone::test {
namespace {

// Returns its plies. An illegal move throws.
std::size_t play_game(Process& engine, const RulesPtr& rules, const std::string& go) {
  constexpr int kPliesAtOnce = 16;
  Game game(rules);
  engine.send("game " + std::string(name_of(rules->kind())) + "\nrules " + rules->settings_text() + '\n');
  std::string searches;
  for (int i = 0; i < kPliesAtOnce; ++i) searches += go + " play\n";
  while (!game.is_over()) {
    engine.send(searches);
    for (int i = 0; i < kPliesAtOnce; ++i) {
      const std::string move =
          engine.read_until("bestmove ").back().substr(std::string_view("bestmove ").size());
      if (move != "(none)" || !game.is_over()) game.play(game.parse_move(move));
    }
  }
  return game.moves().size();
}

}  // namespace

TEST_CASE("Ten thousand games have no illegal move, and memory stays flat") {
  constexpr int kGames = kIsSanitized ? 120 : 10'000;
  constexpr long kSlackKilobytes = 256;  // less than 30 bytes a game
  const std::array rules = {make_rules(ugolki::kKind, "9 limit 80"), make_rules(reversi::kKind),
                            make_rules(ugolki::kKind, "12 limit 80"),
                            make_rules(reversi::kKind, "start parallel")};
  Process engine({program(), "--option", "Seed=1", "--option", "Hash=1"});
  std::size_t plies = 0;
  long settled = 0;
  for (int game = 0; game < kGames; ++game) {
    INFO("game " << game);
    if (game == kGames / 10) settled = resident_kilobytes(engine);
    const char* go = game % 25 == 0 ? "go nodes 300" : game % 3 == 0 ? "go level medium" : "go level easy";
    REQUIRE_NOTHROW(plies += play_game(engine, rules[game % rules.size()], go));
  }
  const long last = resident_kilobytes(engine);
  std::printf("%d games, %zu plies; %ld KB after a tenth of them, %ld KB after all\n", kGames, plies, settled,
              last);
  if (kIsSanitized || settled == 0) {
    std::puts("skipped: memory cannot be measured here");
  } else {
    CHECK(last <= settled + kSlackKilobytes);
  }
}

}  // namespace cornerstone::test
