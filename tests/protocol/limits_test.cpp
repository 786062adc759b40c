// Input at and past each limit of the manual, with memory capped at 3 GB.
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/sanitizers.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

constexpr std::size_t kMiB = 1 << 20;
const std::string kShuffle = " c3c4 f6f5 c4c3 f5f6";

// `script` runs the program as "$0".
Finished run_capped(const std::string& script, std::string_view input = {}) {
  return run({"sh", "-c", (kIsSanitized ? "" : "ulimit -v 3000000 && ") + script, program()}, input);
}

Lines replies_to(std::string_view input) {
  const Finished finished = run_capped("exec \"$0\"", input);
  CHECK(finished.exit_code == 0);
  Lines lines = lines_of(finished.out);
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info"); });
  return lines;
}

Finished convert(std::string_view file) { return run_capped("exec \"$0\" convert - --to moves", file); }

bool skips_under_a_sanitizer() {
  if (kIsSanitized) skip("a sanitizer cannot run under a memory cap");
  return kIsSanitized;
}

}  // namespace

TEST_CASE("A number past its limit is refused with the limit, and the loop goes on") {
  for (const auto& [command, limit] :
       {std::pair("perft 21", "0 to 20,"),
        {"setoption name Hash value 65537", "1 to 65536,"},
        {"setoption name Threads value 257", "1 to 256,"},
        {"setoption name MultiPV value 257", "1 to 256,"},
        {"setoption name Threads value 99999999999999999999", "1 to 256,"},
        {"rules limit 100001", "1 to 100000,"},
        {"undo 1000001", "1 to 1000000,"},
        {"go depth 1000001", "1 to 1000000,"},
        {"go nodes 1000000000000000001", "1 to 1000000000000000000,"},
        {"go movetime 1000000000001", "0 to 1000000000000,"},
        {"position fen 5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 1000001", "0 to 1000000"}}) {
    const Lines replies = replies_to(std::string(command) + "\nisready\n");
    REQUIRE(replies.size() >= 2);
    CHECK(replies.front().starts_with("error bad-"));
    CHECK_CONTAINS(replies.front(), limit);
    CHECK(replies.back() == "readyok");
  }
}

TEST_CASE("A hash table that cannot be had is an error, and the old one stays", "[may-skip]") {
  if (skips_under_a_sanitizer()) return;
  const Lines replies = replies_to("setoption name Hash value 65536\ngo depth 6\n");
  REQUIRE(replies.size() == 2);
  CHECK(replies[0].starts_with("error no-memory: cannot allocate a hash table of 65536 MB"));
  CHECK(replies[1].size() == std::string("bestmove b3d3").size());
}

TEST_CASE("The most threads give a move in both games, on those that memory allows", "[may-skip]") {
  if (skips_under_a_sanitizer()) return;
  const Lines replies =
      replies_to("setoption name Threads value 256\ngo nodes 100000\ngame reversi\ngo nodes 100000\n");
  REQUIRE(replies.size() == 3);
  CHECK(replies[0].size() == std::string("bestmove b3d3").size());
  CHECK(replies[2].size() == std::string("bestmove f5").size());
}

TEST_CASE("A search that can have no thread is refused", "[may-skip]") {
  if (skips_under_a_sanitizer()) return;
  // The cap then has room for one stack, which goes to the thread that watches the output.
  const Finished finished =
      run_capped("ulimit -s 2000000 || exit 77; exec \"$0\" --batch", "go depth 1\nhistory\n");
  if (finished.exit_code == 77) {
    skip("the stack limit cannot be raised");
    return;
  }
  CHECK(lines_of(finished.out) ==
        Lines{"error no-memory: cannot start a thread; try a smaller Hash or fewer Threads",
              "bestmove (none)", "history"});
}

TEST_CASE("A line larger than memory is refused", "[may-skip]") {
  if (skips_under_a_sanitizer()) return;
  CHECK(run_capped("{ head -c 3200000000 /dev/zero; printf '\\nhistory\\n'; } | \"$0\"").out ==
        "error too-long: a line may be 1 MiB long at most\nhistory\n");
}

TEST_CASE("A game may last a million plies, and is then saved, loaded and undone") {
  const ScratchFolder folder;
  const std::string file = folder.path("long.pgn");
  Lines replies =
      replies_to("rules 40off\n" + repeated("move" + repeated(kShuffle, 25'000) + '\n', 10) + "save " + file +
                 "\nucinewgame\nload " + file + "\nmove c3c4\ngo depth 2 play\nundo\nfen\n");
  REQUIRE(replies.size() == 18);
  const std::string refusal = "error too-long: a game may last 1000000 plies at most";
  CHECK(Lines(replies.begin() + 12, replies.end()) ==
        Lines{"loaded " + file, refusal, refusal, "bestmove (none)", "undone f5f6",
              "fen 5bbb/5bbb/6bb/5b2/8/www5/www5/www5 b 999999"});
}

TEST_CASE("A record past a limit is refused with the limit, and the next game is read") {
  const std::string next_pgn = "\n\n[Event \"next\"]\n1. f5 *\n", next_sgf = "\n(;GM[2];B[fe])\n";
  const std::string last_plies = "[Rules \"40off\"]\n[FEN \"5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 999998\"]\n";
  for (const auto& [file, limit] :
       {std::pair(last_plies + kShuffle + next_pgn, "1000000 plies"),
        {"[Event \"tags\"]\n" + repeated("[Tag \"x\"]\n", 2'000'000) + next_pgn, "16 MiB"},
        {last_plies + "Wc4 Wf5 Wc5" + next_pgn, "1000000 plies"},
        {"[Event \"deep\"]\n" + std::string(17 * kMiB, '(') + next_pgn, "16 MiB"},
        {"(;GM[2]" + std::string(17 * kMiB, '(') + next_sgf, "16 MiB"}}) {
    INFO(file.substr(0, 40));
    const Finished finished = convert(file);
    CHECK(finished.exit_code == 1);
    CHECK(finished.out == "f5\n");
    CHECK_CONTAINS(finished.err, limit);
  }
}

TEST_CASE("Variations may nest as deep as a game's text allows") {
  constexpr std::size_t kDepth = 1'000'000;
  CHECK(
      convert("[Event \"deep\"]\nf5 " + repeated("(d3 ", kDepth) + std::string(kDepth, ')') + " d6 *").out ==
      "f5 d6\n");
  CHECK(convert("(;GM[2];B[fe]" + repeated("(;", kDepth) + "W[df]" + std::string(kDepth + 1, ')')).out ==
        "f5 d6\n");
}

TEST_CASE("A game may have as many tags as its text allows") {
  std::string tags;
  for (int i = 0; tags.size() < (kIsSanitized ? 1 : 15) * kMiB; ++i)
    tags += "[T" + std::to_string(i) + " \"\"]\n";
  CHECK(convert(tags + "f5 *").out == "f5\n");
}

TEST_CASE("Input that is read ahead during a search is bounded, and none of it is lost") {
  constexpr std::size_t kLines = 40;
  const Lines replies =
      replies_to("go nodes 2000000\n" + repeated("rules" + std::string(kMiB - 8, ' ') + "9\n", kLines));
  REQUIRE(replies.size() == 1 + kLines);
  CHECK(replies.front().starts_with("bestmove "));
  CHECK(replies.back().starts_with("rules 9 "));
}

TEST_CASE("An endless file is refused") {
  const Lines replies = replies_to("setoption name EvalFile value /dev/zero\nload /dev/zero\n");
  REQUIRE(replies.size() == 2);
  CHECK_CONTAINS(replies[0], "over the limit of 16777216 bytes");
  CHECK_CONTAINS(replies[1], "neither text nor");
}

}  // namespace cornerstone::test
