// Warnings of rule 40, in the status and in hints.
#include "games/ugolki/coach/danger.h"

#include "base/files.h"
#include "coach/status.h"
#include "core/notation.h"
#include "games/ugolki/mechanics.h"
#include "search/brute_force.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

using ugolki::Danger;

// White's man on a1 needs every move that he has left.
constexpr std::string_view kLastChance = "4bwww/5www/6ww/2bb4/3bb1b1/2b1b3/8/wb6 w 74";

std::string reply_to(const std::string& command, std::string_view position, const std::string& rules = "9") {
  return run_cornerstone({"--batch", "--rules", rules},
                         "position fen " + std::string(position) + "\n" + command + "\n")
      .out;
}

}  // namespace

TEST_CASE("A warning of rule 40 is true by brute force, and names a move that holds") {
  const std::string cases = read_file(source_dir() / "tests" / "search" / "ugolki-deadline.txt", 1 << 20);
  int threats = 0;
  for (const std::string_view row : split(cases, '\n')) {
    if (!contains(row, "; holds;")) continue;
    INFO(row);
    const Game game = game_from(ugolki::kKind, "", split(row, ';')[0]);
    const Position& position = game.position();
    const Danger danger = ugolki::danger_in(game.rules(), position);
    CHECK(danger.kind != Danger::Kind::loss);
    if (danger.kind != Danger::Kind::threat) continue;
    REQUIRE(danger.defence);
    CHECK_CONTAINS(split(row, ';')[2], move_text(*danger.defence));
    if (position.ply >= 76) {
      CHECK(BruteForce(game.rules(), opposite(position.turn), false)
                .forces(ugolki::Mechanics::after(position, Move::pass()), 79 - position.ply));
    }
    ++threats;
  }
  CHECK(threats > 30);
}

TEST_CASE("The status and a hint warn while a man can still be saved, and say how") {
  for (const std::string command : {"status", "hint"}) {
    const std::string reply = reply_to(command, kLastChance);
    CHECK_CONTAINS(reply, "Danger at home for a1");
    CHECK_CONTAINS(reply, "prevents that");
  }
  CHECK_FALSE(contains(reply_to("status", "4bwww/5www/6ww/2bb4/3bb1b1/2b1b3/8/wb6 w 40"), "Danger"));
}

TEST_CASE("Where a defence wins, the status names that one, and a hint gives no warning") {
  const std::string_view position = "4w1ww/1b1ww2w/w5wb/bw1bb2w/wbb1w2w/3b1b2/bb1b3w/bb1b1bww b 75";
  const Game game = game_from(ugolki::kKind, "", position);
  const std::optional<Move> defence = ugolki::danger_in(game.rules(), game.position()).defence;
  REQUIRE(defence);
  CHECK_CONTAINS("b4b6 b7a7 b7b6", move_text(*defence));
  const std::string hint = reply_to("hint", position);
  CHECK_CONTAINS(hint, "wins");
  CHECK_FALSE(contains(hint, "Danger"));
}

TEST_CASE("Only a man who is at home now is said to be kept shut in") {
  CHECK_CONTAINS(
      reply_to("hint", "1bbb1ww1/6bw/1b5w/2w5/7w/2w5/1b1wb1ww/bb1b4 w 47", "10 first black deadline 25"),
      "keeps g7 shut in");
}

TEST_CASE("In a game that rule 40 has decided, a hint does not speak of the race") {
  const std::string hint = reply_to("hint", "6ww/5www/4w3/6w1/1bb5/bb6/1wbbw3/bbb5 w 70");
  CHECK_CONTAINS(hint, "cannot save the game");
  CHECK_FALSE(contains(hint, "race"));
}

TEST_CASE("Once the game is lost by rule 40, no way out is suggested") {
  const std::string_view lost = "4bwww/5www/7w/2bb4/3bb1b1/2w1b3/8/wb6 w 78";
  const std::string shut_in = "5www/5www/6ww/2b5/3bb1b1/b7/b7/wbbb4 w 74";
  const std::string status = reply_to("status", shut_in);
  CHECK_CONTAINS(status, "too late");
  CHECK_FALSE(contains(status, "Rule 40 leaves"));
  const std::string hint = reply_to("hint", lost);
  CHECK_FALSE(contains(hint, "out of home"));
  CHECK_FALSE(contains(hint, "prevents"));
}

TEST_CASE("A warning promises no way out that it cannot name") {
  const std::string status = reply_to("status", "4w3/4w3/2w1ww1w/wwbbw3/1bbb1b2/2bb1b2/1w2bb2/3wbw2 w 70");
  CHECK_CONTAINS(status, "too late");
}

TEST_CASE("A man who is left at home is named by a square in the home") {
  CHECK_CONTAINS(reply_to("hint e5c3", "3bb3/3bw3/1bw1b3/4ww1b/3ww1b1/3w1b2/2ww4/2b5 w 78"),
                 "at home at the deadline");
  CHECK_FALSE(
      contains(reply_to("hint e5c3", "3bb3/3bw3/1bw1b3/4ww1b/3ww1b1/3w1b2/2ww4/2b5 w 78"), "e5 at home"));
}

TEST_CASE("A man who stays at home after either move is no reason") {
  const std::string hint = reply_to("hint", "5wwb/5www/5www/8/8/bbb5/bbb5/wbb5 w 78", "overstay count");
  CHECK_CONTAINS(hint, "hint ");
  CHECK_FALSE(contains(hint, "a1 at home"));
}

}  // namespace cornerstone::test
