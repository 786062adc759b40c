// `play --drill`.
#include <filesystem>

#include "play/player.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

// White has the branches, so the repertoire is Black's.
constexpr std::string_view kBlacks =
    "[Variant \"reversi\"]\n\n1. f5 d6 (1... f6 2. e6 f4 3. e3) 2. c3 d3 *\n";

}  // namespace

TEST_CASE("A drill plays each branch, and brings a miss back until it is answered twice") {
  const Player player;
  const std::string flags = "--drill " + player.folder.write("lines.pgn", kBlacks);
  const std::string first = player.runs(flags, "f5\nc5\nc3\nf5\ne6\ne3\nf5\nc3\n");
  CHECK_CONTAINS(first, "You play Black");
  CHECK_CONTAINS(first, "No, not c5.\nThe answer is c3.");
  CHECK_CONTAINS(first, "The computer played f6.");
  CHECK_CONTAINS(first, "The line was f5 f6 e6 f4 e3.");
  CHECK(first.ends_with("Right at the first try: 6 of 7.\nPositions known: 3 of 4\n"));

  const std::string second = player.runs(flags, "d3\nc3\nthis is not read\n");
  CHECK_CONTAINS(second, "This line goes on with f5.");
  CHECK_FALSE(contains(second, "played f6"));
  CHECK(second.ends_with("2 of 2.\nPositions known: 4 of 4\n"));
  CHECK_CONTAINS(player.runs(flags), "once more");
  CHECK_CONTAINS(player.runs(flags, "help\n"), "Type the square, as in f5.");
}

TEST_CASE("A drill follows the player's choice among his own moves, in Ugolki too") {
  const Player player;
  const std::string flags =
      "--colour white --drill " + player.folder.write("lines.txt", "b3d3 g6e6 a3a4\nc2c4 f7f5 c1c2\n");
  const std::string out = player.runs(flags, "c2\nc4\nc1c2\nc2c4\nhint\na3a4\nnext\n");
  CHECK_CONTAINS(out, "The line was c2c4 f7f5 c1c2.");
  CHECK_CONTAINS(out, "This line goes on with b3d3.");
  CHECK_CONTAINS(out, "The answer is a3a4.");
  CHECK(out.ends_with("3 of 4.\nPositions known: 2 of 3\n"));
}

TEST_CASE("A drill's progress of version 1 is kept") {
  const Player player;
  std::filesystem::create_directory(player.folder.path("cornerstone"));
  std::filesystem::copy(source_dir() / "tests/stored/version-1/drills.txt",
                        player.folder.path("cornerstone"));
  CHECK_CONTAINS(player.runs("--drill " + player.folder.write("lines.pgn", kBlacks)),
                 "Positions known: 3 of 4");
}

TEST_CASE("A file with nothing to drill is refused") {
  const Player player;
  CHECK_CONTAINS(
      run(player.command("--drill " + player.folder.write("bad.pgn", "[Variant \"reversi\"]\n1. f5 a1 *\n")))
          .err,
      "a1");
  CHECK_CONTAINS(run(player.command("--colour white --drill " + player.folder.write("one.txt", "f5\n"))).err,
                 "no move for white");
}

}  // namespace cornerstone::test
