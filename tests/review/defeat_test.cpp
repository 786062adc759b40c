// A review says which move lost the game, and names one winner.
#include "review/defeat.h"

#include "base/square.h"
#include "coach/claims.h"
#include "core/notation.h"
#include "records/reader.h"
#include "review/forms.h"
#include "review/page.h"
#include "review/wording.h"
#include "search/searches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

using review::Form;
constexpr coach::Language kEnglish = coach::Language::en;

// White's last man at home stands on b2 from ply 61 on.
constexpr std::string_view kWalledIn =
    "c3c4 g6g5 c1c5 f6e6 c5d5 f8b4 a1e7 h8d4 a3e5 h7f5 d5d6 f7d3 c4c5 f5b5 c2c3 e6c2 b3a3 c2c4 c5d5 g8g4 "
    "d5h7 g7g6 "
    "a2a4 h6f6 a3c5 g6e4 c5c6 g5f5 c6g6 b5b3 e5g7 d4d2 c3g5 f6f4 a4a3 e4e3 a3c5 g4c2 c5d5 d3c3 d5f7 f5d3 "
    "e7e6 f4f3 "
    "d6h8 f3f2 g6g8 c2e2 b2c2 e3e1 c2c1 d2d1 c1c2 f2d2 b1b2 d1c1 b2b1 c1a1 c2c1 d3d1 b1b2 a1b1 c1c2 e1a1 "
    "c2c1 e2c2 "
    "c1e1 d1c1 e1e2 c3a3 e2e3 a3a2 e3e4 a2a3 e4e5 c4c3 e5e7 c2a2 b2c2";

// Black has two discs more, and White a komi of 4.5.
constexpr std::string_view kWithKomi =
    "e6f4f3d6c6c5g4e7f6g2f8g3e2g5c4e3d3b5f5d8h2d1e8d7h5b4c3b3e1f1h1g1h4g8b2g6f7c2c1a2b1h6b6a6h7a5c7c8a3g7b8a1"
    "f2b7a8d2h8a7h3a4";

review::Review review_of(const records::Record& record, std::uint64_t nodes = 5000) {
  Searcher searcher(1);
  return review::review_game(searcher, record, {.limits = {.nodes = nodes}, .exact_empties = 10});
}

}  // namespace

TEST_CASE("A loss by rule 40 is explained by the move that let the man be shut in") {
  const records::Record record{game_from(ugolki::kKind, "", "", kWalledIn)};
  const review::Review found = review_of(record, 20'000);
  REQUIRE(found.defeat);
  const std::size_t index = found.defeat->move_index;
  CHECK(found.defeat->code == "walled_in");
  CHECK((index % 2 == 0 && index <= 72));
  CHECK_FALSE(found.moves[index].explanation.best.score.mate);
  CHECK(has(record.game.position_before(index).men(Side::white) & layout_named("9").home(Side::white),
            *found.defeat->square));
  for (const coach::Language language : coach::kLanguages) {
    const std::string sentence = review::defeat_sentence(record.game, *found.defeat, language);
    CHECK(says(sentence, language, {"shut in", "запереть", "zazidana"}));
    CHECK_CONTAINS(sentence, move_text(record.game.moves()[index]));
    CHECK(claims_in(sentence, language).squares == std::vector{*found.defeat->square});
    for (const Form form : {Form::table, Form::json, Form::csv, Form::pgn})
      CHECK_CONTAINS(review::written_as(form, 1, record, found, language), sentence);
    CHECK_CONTAINS(review::page_of(record, found, language), sentence);
  }
}

TEST_CASE("No move is blamed in a position that is already proved lost") {
  const records::Record record{game_from(ugolki::kKind, "", "", kWalledIn)};
  const Game& game = record.game;
  const auto is_lost = [&](std::size_t index) {
    return game.kind()->coach().is_lost(game.rules(), game.position_before(index));
  };
  REQUIRE(is_lost(game.moves().size() - 3));
  for (const std::uint64_t nodes : {50, 2000}) {
    const review::Review found = review_of(record, nodes);
    REQUIRE(found.defeat);
    CHECK_FALSE(is_lost(found.defeat->move_index));
    for (std::size_t index = 0; index < found.moves.size(); index += 2) {
      if (is_lost(index)) CHECK(found.moves[index].explanation.best.score.mate < 0);
    }
    const review::Row row = review::rows_of(game, found, kEnglish)[found.defeat->move_index];
    CHECK_FALSE(contains(row.sentence, "no fault"));
    CHECK_CONTAINS(row.remark, "lost by rule 40");
  }
}

TEST_CASE("A man who could have left home is not said to be shut in") {
  const records::Record record{
      game_from(ugolki::kKind, "", "5www/5www/5ww1/8/8/w2b4/3bbb2/3bbbbb w 76", "g6h6 h1h2 h6g6")};
  const review::Review found = review_of(record);
  REQUIRE(found.defeat);
  CHECK(review::defeat_sentence(record.game, *found.defeat, kEnglish) ==
        "White lost by rule 40: h6g6 at ply 3 left too little time for the man on a3 to leave home.");
}

TEST_CASE("The move that lost a game is the loser's, who never stands level again") {
  for (const GameKind kind : all_games()) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
      const records::Record record{self_played(kind, "", Level::medium, Level::expert, seed)};
      const review::Review found = review_of(record);
      REQUIRE(found.defeat);
      CHECK(found.defeat->code != "starting_position");
      CHECK(record.game.outcome().winner ==
            opposite(record.game.position_before(found.defeat->move_index).turn));
      for (std::size_t index = found.defeat->move_index; index < found.moves.size(); index += 2)
        CHECK(found.moves[index].explanation.line.score.centi < 0);
    }
  }
}

TEST_CASE("No move is blamed for a game that was set up lost") {
  const records::Record record{game_from(ugolki::kKind, "", "5w2/5w2/wbb3ww/2w1w3/3w1w2/bb6/bbb5/bb6 w 60",
                                         "c5d5 b6b5 d4d6 b5c5 d5f5 c6c4 e5g7 c5c1 f4f6 c4c3")};
  CHECK_CONTAINS(review::written_as(Form::table, 1, record, review_of(record), kEnglish),
                 "White already stood worse");
}

TEST_CASE("A game with a komi has one winner") {
  records::Record record{game_from(reversi::kKind, "", "", kWithKomi)};
  record.tags.set("KM", "4.500");
  record.declare({Side::white, 2.5});
  const review::Review found = review_of(record);
  const std::string table = review::written_as(Form::table, 1, record, found, kEnglish);
  CHECK_CONTAINS(table, "White wins, as the record states. That counts a komi of 4.5. Black lost");
  const std::string page = review::page_of(record, found, kEnglish);
  CHECK_FALSE(contains(table + page, "Black wins"));
  CHECK_FALSE(contains(page, "loses by"));
  CHECK_CONTAINS(page.substr(page.rfind("<tr")), "this move wins, counting the komi");
}

}  // namespace cornerstone::test
