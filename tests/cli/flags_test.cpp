// How the program reads its flags, where CLI11's own habits would differ.
#include <string>

#include "support/catch.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

const Lines kSubcommands = {"analyze", "bench",    "check", "convert", "distil", "fit",   "label", "match",
                            "merge",   "openings", "play",  "replay",  "solve",  "train", "tune"};

// What it says on stderr.
std::string refusal_of(const Lines& call) {
  const Finished finished = run_cornerstone(call);
  CHECK(finished.exit_code == 2);
  CHECK(finished.out.empty());
  return finished.err;
}

}  // namespace

TEST_CASE("a flag's number is decimal, and may not be left empty") {
  const Finished tenth = run_cornerstone({"analyze", "-", "--number", "010"}, repeated("f5d6\n", 9));
  CHECK(tenth.exit_code == 1);
  CHECK_CONTAINS(tenth.err, "10");
  for (const char* number : {"0x2", "", "2.0", "true", "7"})
    CHECK_CONTAINS(refusal_of({"--skill", number}), "--skill: it needs a whole number from 1 to 6");
  CHECK_CONTAINS(refusal_of({"play", "--seed", ""}), "--seed: it needs a whole number");
}

TEST_CASE("a flag takes one word, and only some may be repeated") {
  CHECK(run_cornerstone({"--option", "Hash=1", "--option", "Threads=1", "--batch"}).exit_code == 0);
  CHECK_CONTAINS(refusal_of({"--option", "Hash=1", "Threads=1"}), "Threads=1");
  CHECK_CONTAINS(refusal_of({"match", "--engine", "level=1", "level=2"}), "level=2");
  CHECK_CONTAINS(refusal_of({"--level", "1", "--level", "2"}), "--level");
}

TEST_CASE("flags are read in their own order, not in the call's") {
  const Finished finished = run_cornerstone({"match", "--engine", "name=a", "--engine", "name=b", "--each",
                                             "level=1", "--rules", "12", "--game", "ugolki", "--games", "2"});
  CHECK(finished.exit_code == 0);
  CHECK_CONTAINS(refusal_of({"match", "--engine", "level=1", "--engine", "level=2", "--rules", "12", "--game",
                             "reversi"}),
                 "--rules: ");
}

TEST_CASE("a refusal names the flag and the cause, with control characters escaped") {
  for (const Lines& call : {Lines{"bench", "--game", "a\x1b"}, Lines{"bench", "--cpu", "a\x1b"},
                            Lines{"replay", "x", "--timeout", "a\x1b"}}) {
    const std::string refusal = refusal_of(call);
    CHECK_CONTAINS(refusal, call[call.size() - 2] + ": ");
    CHECK_CONTAINS(refusal, "'a\\x1");
    CHECK(!contains(refusal, "\x1b"));
  }
}

TEST_CASE("the loop's flags are refused before a subcommand, which then does not run") {
  CHECK_CONTAINS(refusal_of({"--game", "reversi", "bench"}), "--game before a subcommand");
  CHECK_CONTAINS(refusal_of({"--manual", "bench"}), "--manual before a subcommand");
  CHECK(run_cornerstone({"--cpu", "portable", "convert", "-", "--to", "moves"}, "f5d6\n").exit_code == 0);
}

TEST_CASE("the manual page covers every subcommand, and the loop does not start") {
  const Finished manual = run_cornerstone({"--manual"}, "uci\n");
  CHECK(manual.exit_code == 0);
  CHECK(manual.out.starts_with(".TH CORNERSTONE 6"));
  for (const std::string& name : kSubcommands) CHECK_CONTAINS(manual.out, "\n.SS " + name + '\n');
  CHECK_CONTAINS(manual.out, "\\-\\-start\\-timeout");
  CHECK_CONTAINS(manual.out, ".SH EXIT STATUS");
  CHECK(!contains(manual.out, "uciok"));
}

}  // namespace cornerstone::test
