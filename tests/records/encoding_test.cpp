// Which encoding a file is read in, and when the reader warns.
#include <string>
#include <string_view>
#include <vector>

#include "records/readings.h"
#include "records/text/byte_input.h"
#include "support/catch.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

using namespace std::string_literals;

const std::string kIvanInKoi8 = "\xe9\xd7\xc1\xce";
const std::string kIvanIn1251 = "\xc8\xe2\xe0\xed";
const std::string kYanLiIn1251 = "\xdf\xed \xcb\xe8";
const std::string kGudthorIn1252 = "Gu\xf0\xfe\xf3r";

// Each game's black player, then each warning.
Lines names_in(const std::string& bytes, const std::string& encoding = "") {
  Lines names, warnings;
  records::Assumed assumed;
  assumed.encoding = encoding;
  assumed.warn = [&](const std::string& warning) {
    warnings.push_back(warning.substr(0, warning.find(';')));
  };
  records::RecordReader reader = records::RecordReader::of_text(bytes, assumed);
  while (const std::optional<records::Entry> entry = reader.next()) {
    names.emplace_back(entry->record ? entry->record->tags.get("Black") : entry->problem.text());
  }
  names.insert(names.end(), warnings.begin(), warnings.end());
  return names;
}

std::string pgn_by(const std::string& name) { return "[Black \"" + name + "\"]\n1. f5 *\n"; }

std::string sgf_by(const std::string& name, const std::string& encoding) {
  return "(;GM[2]PB[" + name + "]\n" + (encoding.empty() ? "" : "CA[" + encoding + "]") + ";B[fe])";
}

// For text whose characters all fit in a byte.
std::string in_units(std::string_view text, std::size_t unit_bytes) {
  std::string bytes;
  for (const char c : text) bytes.append(1, c).append(unit_bytes - 1, '\0');
  return bytes;
}

}  // namespace

TEST_CASE("undeclared text that is not UTF-8 is guessed, with one warning") {
  CHECK(names_in(pgn_by("Иван")) == Lines{"Иван"});
  CHECK(names_in(pgn_by("Ann") + pgn_by(kIvanIn1251) + pgn_by("Ren\xe9")) ==
        Lines{"Ann", "Иван", "René", "line 3 is not UTF-8, and was read as Windows-1251"});
  CHECK(names_in(repeated(pgn_by("Ann"), 5000) + pgn_by("Ren\xe9")).back() ==
        "line 10001 is not UTF-8, and was read as Windows-1252");
}

TEST_CASE("a given encoding reads the names that the guess garbles") {
  CHECK(names_in(pgn_by(kYanLiIn1251), "windows-1251") == Lines{"Ян Ли"});
  CHECK(names_in(pgn_by(kGudthorIn1252), "CP1252") == Lines{"Guðþór"});
  CHECK(names_in(in_units(pgn_by(kGudthorIn1252), 4), "UTF-32LE") == Lines{"Guðþór"});
  CHECK(names_in(pgn_by("Ren\xe9"), "UTF-8") ==
        Lines{"Ren\ufffd", "line 1 has bytes that are no characters in its encoding"});
}

TEST_CASE("what a file declares comes before the given encoding") {
  CHECK(names_in(std::string(kByteOrderMark) + pgn_by("Иван"), "KOI8-R") == Lines{"Иван"});
  CHECK(names_in("\xff\xfe" + in_units(pgn_by("Ren\xe9"), 2), "KOI8-R") == Lines{"René"});
  CHECK(names_in("\xff\xfe\0\0"s + in_units(sgf_by("Ren\xe9", "KOI8-R"), 4)) == Lines{"René"});
  CHECK(names_in(sgf_by(kIvanInKoi8, "KOI8-R") + sgf_by(kYanLiIn1251, "") + sgf_by("Žan", "UTF-8"),
                 "CP1251") == Lines{"Иван", "Ян Ли", "Žan"});
}

TEST_CASE("a declaration holds for its whole game, wherever a block of input ends") {
  for (std::size_t before = 0; before < 32; ++before) {
    const std::string padding(records::ByteInput::kBlock - before, '\n');
    CHECK(names_in(padding + sgf_by(kIvanInKoi8, "KOI8-R") + sgf_by("Ren\xe9", "ISO-8859-1")) ==
          Lines{"Иван", "René"});
  }
  // The second byte of this character is a backslash.
  CHECK(names_in("(;CA[Shift_JIS]GM[2]PB[\x94\x5c];B[fe])") == Lines{"能"});
  const std::string in_variation = "(;GM[2]CA[KOI8-R](;C[" + kIvanInKoi8 + "];B[fe]))";
  CHECK(records::parse_record(in_variation).preface == "Иван");
}

TEST_CASE("a declaration that cannot be right is passed over") {
  CHECK(names_in(sgf_by("René", "ISO-8859-1")) == Lines{"René"});
  for (const char* declared : {"UTF-8", "UTF-16", "no-such", "KOI8-R//IGNORE"}) {
    CHECK(names_in(sgf_by("Ren\xe9", declared)) ==
          Lines{"René", "line 1 is not UTF-8, and was read as Windows-1252"});
    CHECK(names_in(sgf_by(kYanLiIn1251, declared), "CP1251") == Lines{"Ян Ли"});
  }
  CHECK(names_in("(;GM[2]C[CA[KOI8-R\\]]PB[Ren\xe9];B[fe])").front() == "René");
}

TEST_CASE("wide text survives the end of a block, and a broken character costs only itself") {
  const std::string smile = "\x3d\xd8\x00\xde"s;
  const std::string head = in_units("[Black \"", 2), tail = in_units("\"]\n1. f5 *\n", 2);
  const std::string padding =
      in_units(std::string((records::ByteInput::kBlock - head.size()) / 2 - 1, '\n'), 2);
  CHECK(names_in(padding + head + smile + tail) == Lines{"😀"});
  CHECK(names_in("\xff\xfe" + head + smile.substr(2) + smile + tail).front() == "\ufffd😀");
  CHECK_CONTAINS(reading_of("\xff\xfe" + in_units("f5d6", 2) + 'c'), "zero byte");
}

TEST_CASE("each subcommand that reads a record takes an encoding") {
  const std::string game = "[Black \"" + kYanLiIn1251 + "\"]\n" + kWipeOut + '\n';
  for (const Lines& call :
       {Lines{"convert", "-", "--to", "pgn"}, Lines{"solve", "-"}, Lines{"analyze", "-", "--depth", "1"}}) {
    INFO(call.front());
    const auto run_in = [&](const std::string& encoding) {
      Lines words = call;
      words.insert(words.end(), {"--encoding", encoding});
      return run_cornerstone(words, game);
    };
    const Finished guessed = run_cornerstone(call, game);
    CHECK(guessed.exit_code == 0);
    CHECK_CONTAINS(guessed.err, "--encoding");
    const Finished told = run_in("Windows-1251");
    CHECK(told.exit_code == 0);
    CHECK(!contains(told.err, "--encoding"));
    if (call.front() != "solve") CHECK_CONTAINS(told.out, "Ян Ли");
    CHECK(run_in("no-such").exit_code == 2);
  }
  CHECK_CONTAINS(error_from([] { names_in("f5", "no-such"); }),
                 "bad-argument: there is no encoding 'no-such'");
}

}  // namespace cornerstone::test
