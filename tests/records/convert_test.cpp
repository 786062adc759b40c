// The convert subcommand, and the public samples.
#include "base/files.h"
#include "records/readings.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

using namespace cornerstone;
using namespace cornerstone::records;
using namespace cornerstone::test;

namespace {

Finished convert(const std::string& file, const std::string& form, std::string_view input = {}) {
  return run_cornerstone({"convert", file, "--to", form}, input);
}

// CMake is the one program that is sure to be there.
std::string short_hash_of(std::string_view text) {
  const ScratchFolder folder;
  return run({CORNERSTONE_CMAKE, "-E", "sha256sum", folder.write("text", text)}).out.substr(0, 12);
}

struct Sample {
  const char* file;
  std::size_t games;
  std::size_t unfinished;
  const char* hash;
};

std::size_t unfinished_in(const std::filesystem::path& path) {
  RecordReader reader(path);
  std::size_t unfinished = 0;
  while (const std::optional<Entry> entry = reader.next())
    unfinished += entry->record && !entry->record->game.is_over();
  return unfinished;
}

}  // namespace

TEST_CASE("convert writes the good games, names the bad ones and fails") {
  const ScratchFolder folder;
  const Finished done = convert(folder.write("партии č.txt", "f5d6\nf5a1\nnotes\nf5f6\n"), "moves");
  CHECK(done.exit_code == 1);
  CHECK(done.out == "f5 d6\nf5 f6\n");
  CHECK_CONTAINS(done.err, "game 2, line 2, move 2: 'a1'");
  CHECK_CONTAINS(done.err, "line 3 holds no moves");
  CHECK_CONTAINS(done.err, "2 of 3 games converted");
}

TEST_CASE("convert reads standard input, and its own output") {
  const std::string games = kWipeOut + "\nfen " + kStartCells + " O moves e3\n" + kBeforePass + " e3\n";
  for (const char* form : {"moves", "pgn", "ggf", "sgf"}) {
    const Finished done = convert("-", "moves", convert("-", form, games).out);
    CHECK(done.out == games);
    CHECK(done.err.empty());
    CHECK(done.exit_code == 0);
  }
  CHECK_CONTAINS(run_cornerstone({"convert", "-", "--to", "pgn", "--rules", "12 limit 80"}, "d3e3").out,
                 "[Rules \"12 40on first white limit 80 mirror on\"]");
}

TEST_CASE("naming the game leaves its settings to be found from the moves") {
  for (const char* moves : {"d3e3", "d3e3 e6d6 d2e2"}) {
    CHECK_CONTAINS(run_cornerstone({"convert", "-", "--to", "pgn", "--game", "ugolki"}, moves).out,
                   "[Rules \"12 40on ");
  }
  CHECK(run_cornerstone({"convert", "-", "--to", "pgn", "--rules", "9"}, "d3e3 e6d6 d2e2").exit_code == 1);
}

TEST_CASE("a sample that cannot be read whole is refused with its cause") {
  for (const auto& [file, games, cause] : std::vector<std::array<std::string, 3>>{
           {"null-moves.json", "f5 d6 c3\nd3 c5\n", "game 3, line 1: it holds no moves in 'moves'"},
           {"empty-first-row.csv", "f5 f6 e6\nf5 d6 c3\n", "game 1, line 2: it holds no moves in 'game'"},
           {"pv-and-played.json", "", "in 'played' or in 'pv'; say which with --moves-field"},
           {"opening-and-game.csv", "", "in 'game' or in 'opening'"},
           {"slip-in-last-move.txt", "", "move 6: 'ff4'"},
           {"glued-value.txt", "", "game 3, line 3, move 6: 'X'"},
           {"digit-boards.txt", "", "game 3, line 3: a board in digits is not read"},
           {"hex-bitboards.json", "", "bitboards are not read"}}) {
    const Finished done = convert(text_of(source_dir() / "tests/records/cases" / file), "moves");
    CHECK(done.exit_code == 1);
    CHECK(done.out == games);
    CHECK_CONTAINS(done.err, cause);
  }
}

TEST_CASE("--moves-field chooses a column or a key, and --from holds a file to its form") {
  const auto with = [](const std::string& flag, const std::string& value, std::string_view text) {
    return run_cornerstone({"convert", "-", "--to", "moves", flag, value}, text);
  };
  for (const char* text : {"pv,Played\nf5d6c3,f5f6", R"({"pv":"f5d6c3","played":"f5f6"})",
                           "moves,played\nf5d6,f5f6", R"({"a":{"played":["f5","f6"]},"moves":"f5d6"})",
                           R"({"log":[{"best":"c4","played":"f5"},{"best":"e3","played":"f6"}]})"}) {
    CHECK(with("--moves-field", "played", text).out == "f5 f6\n");
  }
  CHECK_CONTAINS(with("--moves-field", "x", "id,moves\n1,f5d6").err, "no field 'x', but has 'id', 'moves'");
  CHECK(with("--from", "table", "n,moves\n1,f5 d6\n2,c3 d3").out == "f5 d6\n");
  CHECK(with("--from", "moves", "n,moves\n1,f5 f6\n2,d3 c3").out == "f5 f6 d3 c3\n");
  CHECK(with("--from", "pgn", "f5 {a\nb} d6\n\nc3").out == "f5 d6 c3\n");
  CHECK_CONTAINS(with("--from", "json", "f5d6").err, "but --from says JSON");
  CHECK(with("--from", "wthor", "f5d6").exit_code == 1);
  CHECK(with("--from", "xml", "f5d6").exit_code == 2);
  for (const Lines& call :
       {Lines{"solve"}, {"analyze"}, {"puzzles"}, {"explore"}, {"book", "import"}, {"match"}, {"tune"}}) {
    Lines words = call;
    words.emplace_back("--help");
    CHECK_CONTAINS(run_cornerstone(words).out, "--moves-field");
  }
}

TEST_CASE("solve checks a margin that names no move") {
  const std::string board = "XOOOOOO-" + std::string(56, 'X') + " X; ";
  const std::string margin = lines_of(run_cornerstone({"solve", "-"}, board).out).at(0).substr(5, 3);
  CHECK(run_cornerstone({"solve", "-"}, board + margin + ';').exit_code == 0);
  const Finished wrong = run_cornerstone({"solve", "-"}, board + "+2;");
  CHECK(wrong.exit_code == 1);
  CHECK_CONTAINS(wrong.err, "the file says +2, but the best is " + margin);
  CHECK_CONTAINS(convert("-", "obf", convert("-", "pgn", board + "+2;").out).out, "X; +2;");
}

TEST_CASE("convert tells bad input from a wrong call") {
  CHECK(convert("no-such-file", "pgn").exit_code == 1);
  CHECK_CONTAINS(convert("no-such-file", "pgn").err, "cannot read 'no-such-file'");
  CHECK(convert("-", "ggf", "b3d3").exit_code == 1);
  CHECK(convert("-", "xml").exit_code == 2);
  CHECK(run_cornerstone({"convert", "-"}).exit_code == 2);
  CHECK(run_cornerstone({"convert", "-", "--to", "pgn", "--rules", "13"}).exit_code == 2);
}

TEST_CASE("the public samples read as expected, and survive every form", "[may-skip]") {
  const Sample sample = GENERATE(values<Sample>({
      {"WTH_1981.wtb", 153, 3, "66a7557d4453"},
      {"WTH_1981.pgn", 153, 3, "66a7557d4453"},
      {"WTHOR-1981.pgn", 153, 3, "66a7557d4453"},
      {"WTH_2025.wtb", 2010, 0, "4f2e28ccd6b0"},
      {"ggs-ntest.ggf", 12, 0, "fbb12134a8ba"},
      {"quarry-0.2.0.sgf", 1, 0, "7238bccb9111"},
      {"xot-large.txt", 10784, 10784, "0a2db071d546"},
      {"named-openings.txt", 76, 76, "c4e7f2727902"},
  }));
  const std::optional<std::filesystem::path> path = sample_file(sample.file);
  if (!path) return;
  INFO(sample.file);
  const Finished done = convert(text_of(*path), "moves");
  CHECK(done.err.empty());
  CHECK(lines_of(done.out).size() == sample.games);
  CHECK(short_hash_of(done.out) == sample.hash);
  CHECK(unfinished_in(*path) == sample.unfinished);
  for (const char* form : {"moves", "pgn", "ggf", "sgf"}) {
    INFO(form);
    CHECK(short_hash_of(convert("-", "moves", convert(text_of(*path), form).out).out) == sample.hash);
  }
}

TEST_CASE("the public samples' special cases", "[may-skip]") {
  if (const auto path = sample_file("ggs-mixed.ggf")) {
    CHECK_CONTAINS(error_from([&] { read_record(*path, 1); }), "game 1, line 1: the board is 4x4");
    CHECK(read_record(*path, 2).game.is_set_up());
    CHECK(read_record(*path, 2).game.is_over());
    CHECK(read_record(*path, 3).game.is_over());
  }
  if (const auto path = sample_file("quarry-0.2.0.sgf")) CHECK(read_record(*path).game.moves().size() == 62);
  if (const auto path = sample_file("xboard-4.9.1-ugolki.pgn")) {
    CHECK(read_record(*path).game.moves().size() == 140);
    CHECK(!read_record(*path).game.is_set_up());
  }
  if (const auto path = sample_file("WTH_1981.wtb"))
    CHECK(read_record(*path).tags.get("Black") == "Andrieu Francois");
  if (const auto path = sample_file("fforum-60-79.obf")) CHECK(!read_record(*path, 20).solutions.empty());
}
