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

const std::string kNotUtf8 = " has bytes that are not UTF-8, which were kept as \\xNN";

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

TEST_CASE("undeclared text is UTF-8, and other bytes are kept, with one warning") {
  CHECK(names_in(pgn_by("Иван")) == Lines{"Иван"});
  CHECK(names_in(pgn_by("Ann") + pgn_by(kIvanIn1251) + pgn_by("Ren\xe9")) ==
        Lines{"Ann", kIvanIn1251, "Ren\xe9", "line 3" + kNotUtf8});
  CHECK(names_in(repeated(pgn_by("Ann"), 5000) + pgn_by("Ren\xe9")).back() == "line 10001" + kNotUtf8);
  CHECK_CONTAINS(records::to_pgn(records::parse_record(pgn_by("Ren\xe9"))), "[Black \"Ren\\xe9\"]");
  CHECK_CONTAINS(error_from([] { names_in(in_units(pgn_by("Ann"), 2)); }), "give --encoding UTF-16LE");
}

TEST_CASE("bytes that do not decode cost no move, bracket or result") {
  // In Shift_JIS, the first two end in the bytes of a backslash and of a bracket.
  for (const std::string name : {"\x94\x5c", "\x8d\x5d\x8c\xfb", "Ren\xe9", "\xf0\x9f"}) {
    for (const std::string& text :
         {"(;GM[2]PB[" + name + "]RE[B+R];B[fe];W[df])", "[Black \"" + name + "\"]\n1. f5 d6 1-0",
          "Black: " + name + "\nf5d6 1-0", "black,moves,result\n" + name + ",f5d6,1-0"}) {
      INFO(text);
      CHECK(reading_of(text) == "f5 d6");
      CHECK(records::parse_record(text).declared == records::Result{Side::black});
    }
  }
  CHECK(names_in("{\"black\":\"Ren\xe9\",\"moves\":\"f5d6\"}") == Lines{"Ren\\xe9", "line 1" + kNotUtf8});
}

TEST_CASE("a given encoding is read as browsers read that name") {
  CHECK(names_in(pgn_by(kYanLiIn1251), "windows-1251") == Lines{"Ян Ли"});
  CHECK(names_in(pgn_by(kGudthorIn1252 + "\x8e"), "Latin-1") == Lines{"GuðþórŽ"});
  CHECK(names_in(pgn_by("\xfa\xb1"), "x-sjis") == Lines{"﨑"});
  CHECK(names_in(pgn_by("\x8c\x63"), "EUC-KR") == Lines{"똠"});
  CHECK(names_in(in_units(pgn_by(kGudthorIn1252), 4), "UTF-32LE") == Lines{"Guðþór"});
}

TEST_CASE("a byte-order mark comes before the given encoding, and that before SGF's declaration") {
  CHECK(names_in(std::string(kByteOrderMark) + pgn_by("Иван"), "KOI8-R") == Lines{"Иван"});
  CHECK(names_in("\xff\xfe" + in_units(pgn_by("Ren\xe9"), 2), "KOI8-R") == Lines{"René"});
  CHECK(names_in("\xff\xfe\0\0"s + in_units(sgf_by("Ren\xe9", ""), 4)) == Lines{"René"});
  CHECK(names_in(sgf_by(kYanLiIn1251, "KOI8-R"), "CP1251") == Lines{"Ян Ли"});
}

TEST_CASE("the first declaration holds for the file, and one that disagrees brings a warning") {
  CHECK(names_in(sgf_by(kIvanInKoi8, "KOI8-R") + sgf_by(kIvanInKoi8, "")) == Lines{"Иван", "Иван"});
  CHECK(names_in("(;CA[Shift_JIS]GM[2]PB[\x94\x5c];B[fe])") == Lines{"能"});
  CHECK_CONTAINS(names_in(sgf_by(kIvanInKoi8, "KOI8-R") + sgf_by("Ren\xe9", "ISO-8859-1")).back(),
                 "game 2, line 2: it declares 'ISO-8859-1', but the file is read as KOI8-R");
  CHECK_CONTAINS(warnings_for(sgf_by("René", "ISO-8859-1")), "but the file is read as UTF-8");
  for (const char* declared : {"ISO-8859-1", "UTF-16", "no-such", "KOI8-R//IGNORE"})
    CHECK(names_in(sgf_by("René", declared)).front() == "René");
  CHECK(names_in("(;GM[2]C[CA[KOI8-R\\]]PB[René];B[fe])") == Lines{"René"});
}

TEST_CASE("a character survives the end of a block, and a broken one costs only itself") {
  const std::string smile = "\x3d\xd8\x00\xde"s;
  const std::string head = in_units("[Black \"", 2), tail = in_units("\"]\n1. f5 *\n", 2);
  for (std::size_t before = 0; before < 4; ++before) {
    const std::string padding((records::ByteInput::kBlock - head.size()) / 2 - before, '\n');
    CHECK(names_in(in_units(padding, 2) + head + smile + tail, "UTF-16LE") == Lines{"😀"});
    CHECK(names_in(std::string(records::ByteInput::kBlock - 8 - before, '\n') + pgn_by("😀")) == Lines{"😀"});
  }
  CHECK(names_in("\xff\xfe" + head + smile.substr(2) + smile + tail).front() == "\\x00\\xde😀");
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
    const Finished untold = run_cornerstone(call, game);
    CHECK(untold.exit_code == 0);
    CHECK_CONTAINS(untold.err, "--encoding");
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
