// Every output is tried against every kind of file.
#include <filesystem>
#include <map>
#include <set>

#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

namespace fs = std::filesystem;

struct OutputCase {
  std::string kind;    // of the file that it writes
  std::string script;  // writes to the file `out`
  std::set<std::string> also_taken = {};
};

const std::string kMatch = "c match --engine level=1 --engine level=1 --games 2 ";
const std::string kTune = "c tune --engine nodes=50 --param 'Move Overhead' --games 2 ";
const std::set<std::string> kPlainText = {"notes", "json", "html", "xml", "log", "match log", "moves"};

std::set<std::string> plain_text_and(const std::string& kind) {
  std::set<std::string> kinds = kPlainText;
  kinds.insert(kind);
  return kinds;
}

// The first of each kind also makes the sample of that kind.
const std::vector<OutputCase> kOutputs = {
    {"page", "c analyze game --depth 1 --html out"},
    {"log", "echo isready | c --log out"},
    {"junit", "c replay transcript --junit out"},
    {"report", kMatch + "--json out"},
    {"report", kTune + "--json out"},
    {"report", "c merge played --json out"},
    {"match log", kMatch + "--log out"},
    {"match log", kTune + "--log out"},
    {"book", "c book import out game --depth 1"},
    {"book", "c book build out --game reversi --positions 2 --depth 1"},
    {"pgn", "echo save out | c --batch", {"ggf", "sgf", "moves"}},  // of which it keeps a backup
    {"pgn", "c convert game --to pgn >> out", kPlainText},
    {"pgn", "c puzzles game --depth 1 >> out", kPlainText},
    {"pgn", "echo isready | c >> out", kPlainText},
    {"ggf", "c convert game --to ggf >> out", kPlainText},
    {"sgf", "c convert game --to sgf >> out", kPlainText},
    {"moves", "c book export small.book >> out", kPlainText},
    {"moves", "c book export small.book >> out 2>&1", kPlainText},
    {"moves", "c book show small.book 2>> out", kPlainText},
    {"moves", "c analyze game --depth 1 >> out", kPlainText},
    {"moves", "c explore game >> out", kPlainText},
    {"moves", "c solve problem >> out", kPlainText},
    {"moves", "c replay transcript >> out", kPlainText},
    {"moves", "c merge played >> out", kPlainText},
    {"moves", "c merge played --json - >> out", plain_text_and("report")},
    {"moves", "echo save /dev/fd/7 | c --batch 7>> out", plain_text_and("pgn")},
};

class Workshop : public ScratchFolder {
 public:
  Workshop() {
    write("game", "f5d6\n");
    write("problem", std::string(62, 'X') + "O- X;\n");
    write("transcript", "> isready\nreadyok\n");
    REQUIRE(shell("c book import small.book game --depth 1 && " + kMatch + "--out played").exit_code == 0);
  }

  Finished shell(const std::string& script) const {
    return run({"sh", "-c", R"(cd "$1" && p=$0 && c() { "$p" "$@"; } && )" + script, program(), path()});
  }

  std::map<std::string, std::string> samples() const {
    std::map<std::string, std::string> files = {
        {"notes", "Buy milk.\n"},
        {"json", "{\n  \"format\": 1,\n  \"name\": \"mine\"\n}\n"},
        {"html", "<!DOCTYPE html>\n<html><body>My page</body></html>\n"},
        {"xml", "<?xml version=\"1.0\"?>\n<testsuites name=\"theirs\"/>\n"},
        {"archive", std::string("PK\3\4\0\0", 6)},
        {"net", std::string("Cornerstone net\0", 16)},
        {"labels", std::string("Cornerstone training\0", 21)},
        {"setup", read("played/match.txt")}};
    for (const OutputCase& output : kOutputs) {
      INFO(output.script);
      write("out", "");
      REQUIRE(shell(output.script).exit_code == 0);
      files.emplace(output.kind, read("out"));
    }
    return files;
  }
};

TEST_CASE("Each output takes an empty file or one of its own kind, and spares every other") {
  const Workshop folder;
  for (const auto& [kind, content] : folder.samples()) {
    for (const OutputCase& output : kOutputs) {
      INFO(output.script << ", where the file is " << kind);
      folder.write("out", content);
      const Finished finished = folder.shell(output.script);
      if (kind == output.kind || output.also_taken.contains(kind)) {
        CHECK(finished.exit_code == 0);
        if (kind == output.kind || folder.read("out").starts_with(content)) continue;
        CHECK(folder.read("out.backup-1") == content);
        fs::remove(folder.path("out.backup-1"));
      } else {
        CHECK(finished.exit_code != 0);
        CHECK(folder.read("out") == content);
        if (!output.script.ends_with("2>&1")) CHECK_CONTAINS(finished.out + finished.err, "out': it holds ");
      }
    }
  }
}

TEST_CASE("An output in a missing folder is refused before any work") {
  const Workshop folder;
  std::vector<std::string> scripts = {"c fit no-labels --out out"};
  for (const OutputCase& output : kOutputs) {
    if (!contains(output.script, ">>")) scripts.push_back(output.script);
  }
  for (const std::string& script : scripts) {
    INFO(script);
    const Finished finished = folder.shell(replaced(script, " out", " no/out"));
    CHECK(finished.exit_code != 0);
    CHECK(lines_of(finished.out + finished.err).size() == 1);
    CHECK_CONTAINS(finished.out + finished.err, "its folder does not exist");
  }
}

TEST_CASE("Nothing is printed into a file that the call reads") {
  const Workshop folder;
  folder.write("t.txt", folder.read("transcript"));
  for (const auto& [call, input] :
       std::vector<std::pair<std::string, std::string>>{{"c convert game --to moves", "game"},
                                                        {"c convert - --to moves < game", "game"},
                                                        {"c solve problem", "problem"},
                                                        {"c analyze game --depth 1", "game"},
                                                        {"c puzzles game --depth 1", "game"},
                                                        {"c explore problem game", "game"},
                                                        {"c book import small.book game --depth 1", "game"},
                                                        {"c book export small.book", "small.book"},
                                                        {"c replay .", "t.txt"},
                                                        {kMatch + "--game reversi --openings game", "game"},
                                                        {"c < transcript", "transcript"}}) {
    INFO(call);
    const std::string before = folder.read(input);
    const Finished refused = folder.shell(std::string(call).append(" >> ").append(input));
    CHECK(refused.exit_code != 0);
    CHECK_CONTAINS(refused.err, "the output goes to the file that is being read");
    CHECK(folder.read(input) == before);
  }
}

TEST_CASE("The commands of one redirection may print different forms") {
  const Workshop folder;
  CHECK(folder.shell("{ c convert game --to pgn && c convert game --to moves; } > out").exit_code == 0);
  CHECK(folder.read("out").ends_with("\nf5 d6\n"));
}

TEST_CASE("Neither help nor a complaint about the call is added to a book") {
  const Workshop folder;
  const std::string before = folder.read("small.book");
  for (const std::string call : {"c --version", "c book export --help", "c book export --wrong"}) {
    CHECK(folder.shell(call + " >> small.book 2>&1").exit_code == 2);
    CHECK(folder.read("small.book") == before);
  }
}

TEST_CASE("save spares the book in use and a match's games") {
  const Workshop folder;
  for (const std::string file : {"small.book", "played/games.pgn"}) {
    const std::string before = folder.read(file);
    CHECK(folder.shell("echo save " + file + " | c --option BookFile=small.book")
              .out.starts_with("error bad-file"));
    CHECK(folder.read(file) == before);
  }
}

}  // namespace
}  // namespace cornerstone::test
