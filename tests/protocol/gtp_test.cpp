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
