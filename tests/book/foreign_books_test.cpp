// Edax's and Egaroucid's books, and pruning.
#include "base/bytes.h"
#include "base/files.h"
#include "book/books.h"
#include "book/foreign_book.h"
#include "book/graph.h"
#include "book/pruning.h"

namespace cornerstone::test {
namespace {

// Each holds the line c4 e3 f2 e2 d2.
std::string sample(const std::string& name) {
  return read_file(source_dir() / "tests" / "book" / name, 1000);
}

Finished import_bytes(const ScratchFolder& folder, const std::string& bytes, const std::string& flags = "") {
  return run_book("import " + folder.path("my.book") + ' ' + folder.write("theirs", bytes) + ' ' + flags);
}

std::string shown(const ScratchFolder& folder, const std::string& moves) {
  return run_book("show " + folder.path("my.book") + " --moves " + moves, "").out;
}

const book::Book& built_in_reversi() {
  static const Game start(make_rules(reversi::kKind));
  static const auto book = book::Shelf().book_for(start.rules(), start.position());
  return *book;
}

// One position of an .egbk3, with no leaf.
std::string egaroucid_record(const Position& position, std::int8_t value) {
  return std::string(bytes_of(position.mover)).append(bytes_of(position.waiting)).append(bytes_of(value)) +
         std::string("\x15\0\0\0\0\x82\x7d\xff", 8);
}

std::string egaroucid_book(const std::vector<std::string>& records) {
  return "DICUORAGE\3" + std::string(bytes_of(static_cast<std::uint32_t>(records.size()))) +
         join(records, "");
}

}  // namespace

TEST_CASE("A book of Edax or Egaroucid comes in with its values") {
  for (const std::string name : {"edax-book.dat", "egaroucid-book.egbk3"}) {
    for (const bool is_joined : {false, true}) {
      INFO(name << is_joined);
      const ScratchFolder folder;
      if (is_joined) built_book(folder, "my.book", "--game reversi --positions 1");
      CHECK_CONTAINS(import_bytes(folder, sample(name)).out, "positions 5\n");
      CHECK_CONTAINS(shown(folder, "c4"), "move e3 -200 line e3 f2 e2 d2\nmove c3 -600 line c3\n");
      CHECK_CONTAINS(shown(folder, "f5d6"), "move c7 200 line c7 d7 e7\n");
    }
  }
}

TEST_CASE("A damaged book, or one in a format that is not read, is refused by name") {
  const std::string edax = sample("edax-book.dat"), egaroucid = sample("egaroucid-book.egbk3");
  const auto edited = [](std::string bytes, std::size_t place, char value) {
    bytes[place] = value;
    return bytes;
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {edax.substr(0, 200), "Edax, but it is cut short"},
      {edax + '\0', "goes on after its 5 positions"},
      {edited(edax, 8, 3), "Edax, but of version 3"},
      {edited(edax, 83, 0), "damaged at position 1"},
      {edited(egaroucid, 9, 2), "Egaroucid, but of version 2"},
      {edited(egaroucid, 17, 0), "damaged at position 1"},
      {edited(egaroucid, 30, 65), "damaged at position 1"},
      {"\x9e\x0a\x02\x0b", "Zebra, which is not read"}};
  for (const auto& [bytes, cause] : cases) {
    const ScratchFolder folder;
    const Finished refused = import_bytes(folder, bytes);
    CHECK(refused.exit_code == 1);
    CHECK_CONTAINS(refused.err, cause);
    CHECK_FALSE(std::filesystem::exists(folder.path("my.book")));
  }
  const ScratchFolder folder;
  CHECK_CONTAINS(import_bytes(folder, edax, "--rules 9").err, "for other rules");
  CHECK_CONTAINS(import_bytes(folder, edax, "--game ugolki").err, "is reversi, but --game says ugolki");
  CHECK_FALSE(std::filesystem::exists(folder.path("my.book")));
  CHECK_CONTAINS(run_book("show " + folder.path("theirs"), "").err, "`book import`");
  CHECK_CONTAINS(run_book("export --game ugolki --to edax", "").err, "cannot hold a book for ugolki");
}

TEST_CASE("A book goes to Edax and back, sorted in runs, with each value to the nearest disc") {
  const ScratchFolder folder;
  const auto foreign =
      book::ForeignBook::at(folder.write("book.dat", run_book("export --game reversi --to edax", "").out));
  REQUIRE(foreign);
  const std::span<const book::Node> ours = built_in_reversi().nodes();
  REQUIRE(foreign->copy_to_new(folder.path("back.book"), 3000) == ours.size());
  CHECK(folder.read("back.book") == book::file_content(foreign->load()));
  CHECK_FALSE(foreign->copy_to_new(folder.path("back.book")));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
  const book::Book back = book::load_book(folder.path("back.book"));
  CHECK(std::ranges::equal(ours, back.nodes(), [](const book::Node& before, const book::Node& after) {
    return before.key() == after.key() && before.leaf == after.leaf &&
           std::abs(before.value - after.value) <= 50;
  }));
}

TEST_CASE("Egaroucid's lines go on past a pass, and a value with no move is not played from") {
  const ScratchFolder folder;
  const std::string moves = "d3c3b3b2f5a3a1";
  Game game = game_from(reversi::kKind, "", "", moves);
  const Position before = game.position();
  game.play_text("c1");
  REQUIRE(game.must_pass());
  game.play(Move::pass());
  const auto import_with = [&](std::int8_t value) {
    std::filesystem::remove(folder.path("my.book"));
    REQUIRE(import_bytes(folder, egaroucid_book(
                                     {egaroucid_record(before, value), egaroucid_record(game.position(), 7)}))
                .exit_code == 0);
    CHECK_CONTAINS(shown(folder, moves), "move c1 700 line c1 pass\n");
    return book::Shelf(folder.path("my.book")).report(game.rules(), before).lines.size();
  };
  CHECK(import_with(7) == 1);
  CHECK(import_with(20) == 0);
}

TEST_CASE("A pruned book keeps its values, and only the lines asked for") {
  const book::Book part = book::pruned(built_in_reversi(), {.most_plies = 10, .most_loss = 100});
  CHECK(part.nodes().size() > 40);
  book::Book backed_up = part;
  const book::Graph graph(part);
  graph.back_up(backed_up);
  CHECK(std::ranges::equal(part.nodes(), backed_up.nodes()));
  CHECK(graph.roots().size() == 1);
  CHECK(std::ranges::all_of(part.nodes(), [](const book::Node& node) {
    return count(node.mover | node.waiting) <= 14 && node.value == built_in_reversi().find(node.key())->value;
  }));
  const Game inferior = game_from(reversi::kKind, "", "", "f5d6c4");
  CHECK(built_in_reversi().find(book::key_of(inferior.rules(), inferior.position())) != nullptr);
  CHECK(part.find(book::key_of(inferior.rules(), inferior.position())) == nullptr);
}

TEST_CASE("book prune keeps the whole book in a backup") {
  const ScratchFolder folder;
  const std::string book = built_book(folder, "my.book", "--positions 20"), whole = folder.read("my.book");
  CHECK(run_book("prune " + book, "").exit_code == 2);
  CHECK_CONTAINS(run_book("prune " + book + " --plies 0", "").out, "positions 1\n");
  CHECK(folder.read("my.book.backup-1") == whole);
}

}  // namespace cornerstone::test
