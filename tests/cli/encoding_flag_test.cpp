// --encoding, for the files that the loop, `match` and `tune` read.
#include <string>

#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

const std::string kGameIn1251 = "[Black \"\xdf\xed \xcb\xe8\"]\n1. f5 d6 *\n\n";

}  // namespace

TEST_CASE("the loop loads a file in the given encoding, and warns on stderr of bytes that are not UTF-8") {
  const ScratchFolder folder;
  const std::string commands =
      "load " + folder.write("old.pgn", kGameIn1251) + "\nsave " + folder.path("new.pgn") + '\n';
  const Finished untold = run_cornerstone({"--batch"}, commands);
  CHECK(untold.exit_code == 0);
  CHECK_CONTAINS(untold.err, "--encoding");

  const Finished told = run_cornerstone({"--batch", "--encoding", "Windows-1251"}, commands);
  CHECK(told.exit_code == 0);
  CHECK(told.err.empty());
  CHECK(told.out == untold.out);
  CHECK_CONTAINS(folder.read("new.pgn"), "Ян Ли");
  CHECK(run_cornerstone({"--encoding", "no-such"}).exit_code == 2);
}

TEST_CASE("GTP's loadsgf reads the given encoding") {
  const ScratchFolder folder;
  const std::string command = "loadsgf " + folder.write("old.sgf", "(;GM[2]PB[\xdf\xed];B[fe])") + '\n';
  CHECK_CONTAINS(run_cornerstone({"--protocol", "gtp"}, command).err, "--encoding");
  const Finished told = run_cornerstone({"--protocol", "gtp", "--encoding", "Windows-1251"}, command);
  CHECK(told.out.starts_with('='));
  CHECK(told.err.empty());
}

TEST_CASE("save keeps a file of several games that is not in the given encoding") {
  const ScratchFolder folder;
  const std::string command = "save " + folder.write("two.txt", "f5d6\nf5f6\n") + '\n';
  CHECK_CONTAINS(run_cornerstone({"--batch", "--encoding", "UTF-16LE"}, command).out, "held several games");
}

TEST_CASE("match and tune read their openings in the given encoding") {
  const ScratchFolder folder;
  const std::string openings = folder.write("old.pgn", kGameIn1251);
  for (Lines call : {Lines{"match", "--engine", "level=1", "--engine", "level=2"},
                     Lines{"tune", "--engine", "nodes=100", "--param", "Move Overhead"}}) {
    INFO(call.front());
    call.insert(call.end(), {"--game", "reversi", "--games", "2"});
    const auto run_with = [&](const Lines& more) {
      Lines words = call;
      words.insert(words.end(), more.begin(), more.end());
      return run_cornerstone(words);
    };
    CHECK_CONTAINS(run_with({"--openings", openings}).err, "--encoding");
    const Finished told = run_with({"--openings", openings, "--encoding", "Windows-1251"});
    CHECK(told.exit_code == 0);
    CHECK(!contains(told.err, "--encoding"));
    CHECK(run_with({"--openings", openings, "--encoding", "no-such"}).exit_code == 2);
    CHECK_CONTAINS(run_with({"--encoding", "Windows-1251"}).err, "--moves-field need --openings");
  }
}

}  // namespace cornerstone::test
