// A game that the program has never heard of is searched, matched, converted and shown.
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

Finished run_with_noughts(std::vector<std::string> arguments, std::string_view input = {}) {
  arguments.insert(arguments.begin(), program() + "_with_noughts");
  return run(arguments, input);
}

std::string output_of(const std::vector<std::string>& arguments, std::string_view input = {}) {
  const Finished finished = run_with_noughts(arguments, input);
  INFO(finished.out << finished.err);
  CHECK(finished.exit_code == 0);
  return finished.out;
}

std::string replies_to(std::string_view commands) {
  return output_of({"--batch", "--game", "noughts"}, commands);
}

}  // namespace

TEST_CASE("A third game is listed, counted and searched") {
  CHECK_CONTAINS(replies_to("uci\n"), "var ugolki var reversi var noughts");
  CHECK_CONTAINS(replies_to("perft 9\n"), "perft 9 127872");
  CHECK_CONTAINS(replies_to("go\n"), "depth 9 score cp 0 ");
  CHECK_CONTAINS(replies_to("move b2 b1\ngo\n"), "score mate 3 ");
  CHECK_CONTAINS(replies_to("position fen oo_xx____\ngo level medium\n"), "bestmove c1");
}

TEST_CASE("A third game is shown, hinted and played") {
  const std::string board = replies_to("move b2 a1\nboard\nstatus\n");
  CHECK_CONTAINS(board, "2  .  O  . ");
  CHECK_CONTAINS(board, "1 [X] .  . ");
  CHECK_CONTAINS(board, "status game noughts turn white ply 2");
  CHECK_CONTAINS(replies_to("position fen oo_xx____\nhint\n"), "hint c1 ");

  const ScratchFolder folder;
  const Finished played = run({"env", "LC_ALL=C", "XDG_STATE_HOME=" + folder.path(""),
                               program() + "_with_noughts", "play", "--game", "noughts", "--players", "2"},
                              "a1\nb1\na2\nb2\na3\nquit\n");
  CHECK(played.exit_code == 0);
  CHECK_CONTAINS(played.out, "White wins");
}

TEST_CASE("A third game is matched, and its games are converted and reviewed") {
  const ScratchFolder folder;
  const std::string report = output_of({"match", "--game", "noughts", "--engine", "level=expert", "--engine",
                                        "level=easy", "--games", "6", "--out", folder.path("match")});
  CHECK_CONTAINS(report, "forfeits 0 0");

  const std::string lists = output_of({"convert", folder.path("match/games.pgn"), "--to", "moves"});
  CHECK(lines_of(lists).size() == 6);
  const std::string pgn = output_of({"convert", folder.write("lists.txt", lists), "--to", "pgn"});
  CHECK_CONTAINS(pgn, "[Variant \"noughts\"]");
  CHECK(output_of({"convert", folder.write("again.pgn", pgn), "--to", "moves"}) == lists);

  const Finished refused = run_with_noughts({"convert", folder.path("again.pgn"), "--to", "ggf"});
  CHECK(refused.exit_code == 1);
  CHECK_CONTAINS(refused.err, "GGF");

  output_of(
      {"analyze", folder.write("lost.txt", "b2 b1 a1 c3 a3 a2 c1\n"), "--html", folder.path("page.html")});
  CHECK_CONTAINS(folder.read("page.html"), "b1");
}

}  // namespace cornerstone::test
