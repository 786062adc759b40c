// `new` never replaces the only copy of a game.
#include <filesystem>

#include "play/player.h"

namespace cornerstone::test {
namespace {

const std::string kSave = "ugolki-two-players";

// A window that has opened the save, and waits.
struct Window {
  explicit Window(const Player& player) : process(player.command("--players 2")) {
    process.ask("guide", "guide");
  }

  std::string types(std::string_view lines) {
    process.send(lines);
    process.close_input();
    return join(split_words(process.wait().out));
  }

  Process process;
};

TEST_CASE("new leaves the save alone if its backup cannot be written") {
  const Player player;
  player.plays("--players 2", "b3d3\n");
  const std::string obstacle = player.folder.path("cornerstone/" + kSave + ".previous.pgn");
  std::filesystem::create_directory(obstacle);

  CHECK_CONTAINS(player.plays("--new"), "This game stays");
  CHECK_CONTAINS(player.plays("", "new\nf6f5\n"), "This game stays");
  CHECK(player.saved_moves(kSave) == "b3d3 f6f5");

  const std::string out = player.plays("", "new\nnew\nc3c4\n");
  CHECK_CONTAINS(out, "1. c3c4");
  CHECK_FALSE(contains(out, "Your game is saved"));
  CHECK(player.saved_moves(kSave) == "b3d3 f6f5");

  Window window(player);
  window.process.ask("new\nnew\nc3c4\nguide", "guide");
  std::filesystem::remove(obstacle);
  window.types("new\nc2c4\n");
  CHECK(player.saved_moves(kSave + ".other-1") == "b3d3 f6f5");
  CHECK(player.saved_moves(kSave + ".previous") == "c3c4");
  CHECK(player.saved_moves(kSave) == "c2c4");
}

TEST_CASE("new keeps the moves that another window has added") {
  const Player player;
  player.plays("--players 2", "b3d3\n");
  Window first(player);
  const bool other_starts_anew = GENERATE(false, true);
  player.plays("", other_starts_anew ? "f6f5\nc3c4\nnew\n" : "f6f5\nc3c4\n");
  first.types("new\n");
  CHECK(player.saved_moves(kSave + ".previous") == "b3d3 f6f5 c3c4");
  CHECK(player.saved_moves(kSave).empty());
}

TEST_CASE("new keeps both games if another window has played a different one") {
  const Player player;
  player.plays("--players 2", "b3d3\n");
  Window first(player);
  player.plays("", "undo\nc3c4\n");
  CHECK_CONTAINS(first.types("new\n"), "moves that were not on this board");
  CHECK(player.saved_moves(kSave + ".previous") == "b3d3");
  CHECK(player.saved_moves(kSave + ".other-1") == "c3c4");
}

TEST_CASE("a window with no moves does not deal over another's game") {
  const Player player;
  Window first(player);
  player.plays("", "b3d3\n");
  first.types(GENERATE("new\n", "men 12\n"));
  CHECK(player.saved_moves(kSave + ".other-1") == "b3d3");
}

}  // namespace
}  // namespace cornerstone::test
