#include <set>

#include "games/reversi/module.h"
#include "protocol/dialogues.h"
#include "protocol/gtp/byo_yomi.h"

namespace cornerstone::test {
namespace {

TEST_CASE("GTP plays whole games, with the passes sent or left out") {
  const bool sends_passes = GENERATE(true, false);
  Process engine({program(), "--level", "easy", "--option", "Seed=1"});
  Random random(1);
  int passes = 0;
  for (int round = 0; round < 20; ++round) {
    Game game = game_from(reversi::kKind, "");
    engine.ask("clear_board", "=");
    int commands = 0;
    for (; !game.is_over(); ++commands) {
      passes += game.must_pass() ? 1 : 0;
      if (game.must_pass() && !sends_passes) game.play(Move::pass());
      if (game.position().turn == Side::white) {
        game.play(game.parse_move(word_at(engine.ask("genmove w", "="), 1)));
      } else {
        game.play(random_move(game, random));
        engine.ask("play b " + move_text(*game.last_move()), "=");
      }
    }
    const std::optional<Side> winner = game.outcome().winner;
    CHECK(engine.ask("final_score", "=")
              .starts_with(!winner                 ? "= 0"
                           : winner == Side::black ? "= B+"
                                                   : "= W+"));
    while (commands-- > 0) engine.ask("undo", "=");
    CHECK(engine.ask("cornerstone-position", "=") == "= " + game.rules().position_text(game.start()));
  }
  CHECK(passes > 0);
}

TEST_CASE("GTP loads a record up to a move") {
  const ScratchFolder folder;
  const std::string path = folder.write("game.sgf", "(;GM[2]SZ[8];B[fe];W[ff];B[ef])");
  const std::string other = folder.write("ugolki.txt", "b3d3 f6e6\n");
  const Finished finished =
      run_cornerstone({}, "loadsgf " + path + " 2\nloadsgf " + other + "\ngogui-rules_legal_moves\n");
  CHECK(finished.out == "=\n\n? cannot load file: it is not a game of Reversi\n\n= D6 F4 F6\n\n");
}

TEST_CASE("GTP drops control characters other than tabs, and the lines that they leave blank") {
  CHECK(run_cornerstone({}, "na\x01me# first\n\x02\n\x1b # none\n1\r2\tknown_command\tpl\va\fy\x7f\n").out ==
        "= Cornerstone\n\n=12 true\n\n");
}

TEST_CASE("reg_genmove gives one move in a position, whatever the seed and the earlier commands") {
  const std::string strength = GENERATE("Level=easy", "Skill=1", "OwnBook=true");
  std::set<std::string> replies;
  for (const char* seed : {"Seed=1", "Seed=2", "Seed=3"}) {
    Process engine({program(), "--option", strength, "--option", seed});
    for (int asked = 0; asked < 4; ++asked) replies.insert(engine.ask("reg_genmove b", "="));
  }
  CHECK(replies.size() == 1);
}

TEST_CASE("A GTP period with no stones means no limit, even after time_left") {
  protocol::gtp::ByoYomi endless(5000, 1000, 0);
  endless.set_left(10, 0);
  CHECK_FALSE(endless.clock());
  protocol::gtp::ByoYomi unset;
  unset.set_left(10, 0);
  CHECK(is_clock(unset.clock(), 10, 0, 0));
}

TEST_CASE("GTP's clock runs through main time into periods") {
  using protocol::gtp::ByoYomi;
  CHECK_FALSE(ByoYomi().clock());
  CHECK_FALSE(ByoYomi(0, 1000, 0).clock());
  CHECK_FALSE(ByoYomi(0, 0, 0).clock());
  CHECK(is_clock(ByoYomi(5000, 0, 0).clock(), 5000, 0, 0));
  CHECK(is_clock(ByoYomi(0, 6000, 3).clock(), 6000, 0, 3));
  ByoYomi time(1000, 6000, 2);
  CHECK(is_clock(time.clock(), 4000, 3000, 0));
  time.set_left(5000, 2);
  time.count_move(1000);
  CHECK(is_clock(time.clock(), 4000, 0, 1));
  time.count_move(1000);
  CHECK(is_clock(time.clock(), 6000, 0, 2));
  time.restart();
  time.count_move(1500);
  CHECK(is_clock(time.clock(), 5500, 0, 1));
}

}  // namespace
}  // namespace cornerstone::test
