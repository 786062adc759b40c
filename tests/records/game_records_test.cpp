// What a game gets that says nothing to the records layer, tried on the rules of the real games.
#include "records/game_records.h"

#include <string>

#include "core/notation.h"
#include "records/readings.h"
#include "support/catch.h"
#include "support/games.h"

namespace cornerstone::test {

TEST_CASE("the default notation plays whatever the rules write") {
  const records::GameRecords defaults;
  Random random(3);
  for (const GameKind kind : all_games()) {
    const Game played = random_game(make_rules(kind), random);
    Game game(played.shared_rules());
    for (const Move move : played.moves()) {
      if (!move.is_pass()) CHECK(defaults.play_word(game, move_text(move)).empty());
    }
    CHECK(game.position().occupied() == played.position().occupied());
  }
  Game game(make_rules(reversi::kKind));
  CHECK(defaults.play_word(game, "f5d6a1c3") == "a1c3");
  CHECK(game.moves().size() == 2);
  CHECK_CONTAINS(defaults.reason_against(game, "f5"), "occupied");
}

TEST_CASE("the default notation finds where a position ends") {
  const records::GameRecords defaults;
  for (const GameKind kind : all_games()) {
    const RulesPtr rules = make_rules(kind);
    const std::string text = rules->position_text(rules->start());
    CHECK(defaults.position_at_start_of(text + " moves a1", kind).value().text == text);
    CHECK(!defaults.position_at_start_of("My best games", kind));
  }
}

TEST_CASE("by default White is named first, and GGF and SGF are refused") {
  const records::GameRecords defaults;
  records::Record record = records::parse_record("f5");
  defaults.declare_scores(record, 1, 0);
  CHECK(record.declared == records::Result{Side::white});
  CHECK(error_from([&] { defaults.write_tree(record, records::TreeForm::sgf); }) ==
        "bad-argument: SGF cannot hold a Reversi game; use PGN");
}

}  // namespace cornerstone::test
