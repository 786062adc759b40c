// What all the dialects have in common.
#include "protocol/dialects.h"

#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

TEST_CASE("the first line picks the dialect, and shared words are native") {
  using enum protocol::DialectKind;
  const auto picked_by = [](std::string_view line) { return protocol::recognise_dialect(split_words(line)); };
  for (const char* line : {"uci", "ugi", "undo", "go", "move f5", "quit", "hint", "help"})
    CHECK(picked_by(line) == uci);
  for (const char* line : {"1 quit", "protocol_version", "name", "list_games", "boardsize 8", "play b f5"}) {
    CHECK(picked_by(line) == gtp);
  }
  CHECK(picked_by("xboard") == xboard);
  CHECK(picked_by("nboard 2") == nboard);
  for (const char* line : {"hello", "new", "ping 1", "1st"}) CHECK_FALSE(picked_by(line));
  CHECK(run_cornerstone({}, "# a comment\nhello\nname\n").out.ends_with("\n= Cornerstone\n\n"));
  CHECK(run_cornerstone({"--protocol", "gtp"}, "undo\nquit\nname\n").out == "? cannot undo\n\n=\n\n");
  CHECK(run_cornerstone({"--protocol", "chess"}).exit_code == 2);
}

TEST_CASE("Any white space parts the words of a native command") {
  const std::string commands =
      "setoption name Move Limit value 30\nrules mirror off\n"
      "position fen 5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 0 moves b3d3\ngo depth 2 searchmoves f6e6\n"
      "setoption name UCI_Variant value reversi\nposition fen " +
      std::string(27, '-') + "OX------XO" + std::string(27, '-') + " X moves f5\nhistory\n";
  const Finished plain = run_cornerstone({"--batch"}, commands);
  CHECK(plain.exit_code == 0);
  for (const char* space : {"\t", " \t ", "\v", "\f", "\r"})
    CHECK(run_cornerstone({"--batch"}, replaced(commands, " ", space)).out == plain.out);
}

TEST_CASE("a line that is too long is refused in each dialect's own way") {
  const std::string filler(std::size_t{2} << 20, 'x');
  CHECK(run_cornerstone({}, "name\n5 play " + filler + "\n6 name\n")
            .out.ends_with("?5 a line may be 1 MiB long at most\n\n=6 Cornerstone\n\n"));
  CHECK_CONTAINS(run_cornerstone({}, "xboard\noption " + filler).out, "Error (too long): option\n");
  CHECK_CONTAINS(run_cornerstone({}, "nboard 2\nset game " + filler).out, "status error too-long");
}

}  // namespace
}  // namespace cornerstone::test
