// Behind a server: files that a client may not name, pipes that stay idle, and hostile names.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "book/books.h"
#include "core/weights.h"
#include "games/ugolki/layout.h"
#include "records/reader.h"
#include "records/writer.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

std::string named_pipe(const ScratchFolder& folder) {
  REQUIRE(mkfifo(folder.path("pipe").c_str(), 0600) == 0);
  return folder.path("pipe");
}

TEST_CASE("--no-files refuses every name in every dialect, whether or not the file exists") {
  const ScratchFolder folder;
  const std::string why = "no file may be named, because the program was started with --no-files\n";
  for (const std::string& file : {folder.write("game", "f5\n"), folder.path("absent")}) {
    const auto replies_to = [&](const std::string& commands) {
      const Finished finished = run_cornerstone({"--no-files", "--batch"}, replaced(commands, "FILE", file));
      CHECK(finished.exit_code == 1);
      return finished.out;
    };
    CHECK(replies_to("save FILE\nload FILE\nload FILE 1\nsetoption name eval file value FILE\n") ==
          repeated("error bad-file: " + why, 4));
    CHECK(replies_to("loadsgf FILE\ncornerstone-option EvalFile FILE\n") ==
          repeated("? cannot load file: " + why + '\n', 2));
    CHECK(replies_to("xboard\noption EvalFile=FILE\n") == "Error (bad file): option\ntellusererror " + why);
  }
  CHECK(folder.read("game") == "f5\n");
  CHECK_FALSE(std::filesystem::exists(folder.path("absent")));
}

TEST_CASE("Under --no-files, flags may name files and an option may name none") {
  const ScratchFolder folder;
  const std::string net = folder.write("net", ugolki::kNet3x3.embedded_file());
  const Finished finished =
      run_cornerstone({"--no-files", "--batch", "--option", "EvalFile=" + net, "--log", folder.path("log")},
                      "setoption name EvalFile value <empty>\nsetoption name EvalFile value\nisready\n");
  CHECK(finished.out == "readyok\n");
  CHECK_CONTAINS(folder.read("log"), "> isready\n");
}

TEST_CASE("Under --no-files, no dialect names, changes or drops the server's files") {
  const ScratchFolder folder;
  const std::string book = built_book(folder, "private.book", "--game reversi --positions 2");
  const std::string net = folder.write("private.net", ugolki::kNet3x3.embedded_file());
  const std::string content = folder.read("private.book");
  const auto replies_to = [&](const std::string& commands) {
    const Finished finished = run_cornerstone(
        {"--no-files", "--batch", "--option", "BookFile=" + book, "--option", "EvalFile=" + net}, commands);
    CHECK_FALSE(contains(finished.out + finished.err, "private"));
    return finished.out;
  };
  CHECK_CONTAINS(replies_to("uci\n"), "option name BookFile type string default <empty>\n");
  CHECK_CONTAINS(replies_to("ugi\n"), "option name EvalFile type string default <empty>\n");
  CHECK_CONTAINS(replies_to("cornerstone-option\n"), "[string] BookFile <empty>\n");
  CHECK_CONTAINS(replies_to("xboard\nprotover 2\nbk\n"), "BookFile -file \"");
  CHECK_CONTAINS(replies_to("setoption name BookFile value <empty>\nbook\n"), "warning: BookFile is for");
  CHECK_CONTAINS(replies_to("nboard 2\nset depth 1\nmove F5\nmove F4\nlearn\nhint 1\n"), "\nbook ");
  CHECK(folder.read("private.book") == content);
}

TEST_CASE("uci gives as defaults what the flags have set, whatever is set later") {
  const ScratchFolder folder;
  const std::string net = folder.write("net", ugolki::kNet3x3.embedded_file());
  const std::string greeting = GENERATE("uci", "ugi");
  const std::string out =
      run_cornerstone({"--game", "reversi", "--level", "2", "--skill", "3", "--rules", "tie second",
                       "--option", "hash=2", "--option", "Ponder=on", "--option", "Men=12", "--option",
                       "Language=RU", "--option", "EvalFile=" + net},
                      "setoption name Hash value 1\ngame ugolki\n" + greeting)
          .out;
  for (const std::string& line :
       Lines{"UCI_Variant type combo default reversi ", "Level type combo default medium ",
             "Skill type spin default 3 ", "Reversi Tie type combo default second ",
             "Hash type spin default 2 ", "Ponder type check default true", "Men type combo default 12 ",
             "Language type combo default ru ", "Threads type spin default 1 ",
             "EvalFile type string default " + net}) {
    CHECK_CONTAINS(out, "option name " + line);
  }
}

TEST_CASE("The loop gives up on a pipe that nobody has open") {
  const ScratchFolder folder;
  const std::string command = GENERATE("load ", "save ", "setoption name EvalFile value ");
  const Lines replies = lines_of(run_cornerstone({}, command + named_pipe(folder) + "\nisready\n").out);
  REQUIRE(replies.size() == 2);
  CHECK(replies[0].starts_with("error bad-file: "));
  CHECK_CONTAINS(replies[0], "has been idle");
  CHECK(replies[1] == "readyok");
}

TEST_CASE("The loop gives up on a pipe whose other end has stalled") {
  const ScratchFolder folder;
  const std::string pipe = named_pipe(folder);
  const std::string long_game =
      folder.write("long", "[Event \"" + std::string(4 << 20, 'e') + "\"]\n1. f5 *\n");
  const int other_end = open(pipe.c_str(), O_RDWR | O_CLOEXEC);
  REQUIRE(write(other_end, "f5", 2) == 2);
  const Lines replies =
      lines_of(run_cornerstone({"--batch"}, "load " + pipe + "\nload " + long_game + "\nsave " + pipe).out);
  close(other_end);
  REQUIRE(replies.size() == 3);
  CHECK_CONTAINS(replies[0], "has been idle");
  CHECK_CONTAINS(replies[2], "has been idle");
}

TEST_CASE("A pipe that is in use carries a game either way") {
  const ScratchFolder folder;
  const std::string pipe = named_pipe(folder);
  Process other_end({"sh", "-c", R"(echo ready; echo f5d6 > "$0"; cat "$0"; echo d3 > "$0")", pipe});
  other_end.read_line();
  CHECK(run_cornerstone({}, "load " + pipe + "\nsave " + pipe).out ==
        "loaded " + pipe + "\nsaved " + pipe + '\n');
  CHECK(other_end.read_until("1. ").back() == "1. f5 d6 *");
  CHECK(run_cornerstone({"convert", pipe, "--to", "moves"}).out == "d3\n");
}

const Lines kControls = {"\x1b",
                         "\x07",
                         "\x7f",
                         "\xc2\x9b",
                         "\xc2\x85",
                         "\xd8\x9c",
                         "\xe2\x80\x8f",
                         "\xe2\x80\xa8",
                         {'\xe2', '\x80', '\xae'},
                         {'\xe2', '\x81', '\xa6'}};

void check_has_no_control(const std::string& text) {
  INFO(printable(text));
  CHECK(contains(text, "\\x1b"));
  for (const std::string& control : kControls) CHECK_FALSE(contains(text, control));
}

TEST_CASE("Letters of any script are printable") {
  const std::string name = "Žiga Ёж 高橋 שלום \xf0\x9f\x98\x80 \xc2\xa0";
  CHECK(printable(name) == name);
  CHECK(printable("a\xc2\x9b\xff\n\t", "\t") == "a\\xc2\\x9b\\xff\\x0a\t");
}

TEST_CASE("Every form writes control characters as escapes, and reads them back") {
  records::Record record = records::parse_record("f5");
  const std::string hostile = "Ёж" + join(kControls, "]") + "\r\n\t\\x41 \xff.";
  for (const char* tag : {"Black", "Event", "Other"}) record.tags.set(tag, hostile);
  record.add_comment(hostile);
  for (const auto write : {records::to_pgn, records::to_ggf, records::to_sgf}) {
    const std::string text = write(record);
    check_has_no_control(text);
    const records::Record copy = records::parse_record(text);
    // SGF's names hold no line break or tab.
    std::string name = hostile;
    if (write == records::to_sgf) name.replace(name.find("\r\n\t"), 3, "   ");
    for (const char* tag : {"Black", "Event"}) CHECK(copy.tags.get(tag) == name);
    CHECK(copy.tags.get("Other") == hostile);
    CHECK(copy.comment(0) == hostile);
  }
}

TEST_CASE("No tool prints the control characters of a name") {
  const ScratchFolder folder;
  const std::string name = join(kControls, "x");
  const std::string game =
      folder.write(name, "[Black \"" + name + "\"]\n[Event \"" + name + "\"]\n1. f5 {" + name + "} *\n");
  const std::string net = folder.write(name + ".net", ugolki::kNet3x3.embedded_file());
  const std::string bad = folder.write("bad", "[Variant \"" + name + "\"]\n1. f5 *\n");
  for (const Finished& finished :
       {run_cornerstone({"analyze", game, "--depth", "1", "--html", folder.path("page")}),
        run_cornerstone({"convert", bad, "--to", "pgn"}), run_cornerstone({"solve", bad}),
        run_cornerstone({"replay", game}), run_cornerstone({name}),
        run_cornerstone({"--log", folder.path("log")}, "load " + game + "\nsave " + game),
        run_cornerstone({"--option", "EvalFile=" + net}, "uci"),
        run_cornerstone({"--option", "EvalFile=" + net}, "cornerstone-option"),
        run_cornerstone({"--option", "EvalFile=" + net}, "xboard\nprotover 2")}) {
    check_has_no_control(finished.out + finished.err);
  }
  for (const std::string& file : Lines{"page", "log", name}) check_has_no_control(folder.read(file));
}

}  // namespace
}  // namespace cornerstone::test
