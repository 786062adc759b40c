// `book build`, `import`, `export` and `show`, and the book's file.
#include <csignal>
#include <deque>
#include <filesystem>
#include <set>
#include <thread>

#include "book/books.h"
#include "book/graph.h"
#include "search/searcher.h"

namespace cornerstone::test {
namespace {

using book::Book;
using book::load_book;
using book::Node;

std::set<book::PositionKey> keys_in(const std::string& file) {
  std::set<book::PositionKey> keys;
  const Book book = load_book(file);
  for (const Node& node : book.nodes()) keys.insert(node.key());
  return keys;
}

// Every value is that of the best move, and every leaf leaves the book.
void check_whole(const std::string& file) {
  const Book book = load_book(file);
  int faults = 0;
  for (const Node& node : book.nodes()) {
    const std::vector<Line> lines = book.scored_moves(*book.rules(), book.position_of(node));
    faults += lines.empty() || lines.front().score.centi != node.value;
    const std::optional<Position> next = book::position_after_leaf(book, node);
    faults += next ? book.find(book::key_of(*book.rules(), *next)) != nullptr
                   : lines.size() != book.rules()->legal_moves(book.position_of(node)).size();
  }
  CHECK(faults == 0);
}

TEST_CASE("a book grows to its size, and is backed up by negamax") {
  const ScratchFolder folder;
  const std::string file = built_book(
      folder, "a", GENERATE("--game reversi", "--rules 9", "--rules 3x4") + std::string(" --positions 80"));
  CHECK(keys_in(file).size() == 80);
  check_whole(file);
}

TEST_CASE("a leaf is the best move outside the book, by a search of the effort asked") {
  const ScratchFolder folder;
  const Book book = load_book(built_book(folder, "a", "--game reversi --positions 2"));
  const Game game = game_from(reversi::kKind, "", "", "f5");
  const Node& node = *book.find(book::key_of(game.rules(), game.position()));
  const Line searched =
      Searcher(1).search(game.rules(), book.position_of(node), {.limits = {.nodes = 2000}}).best();
  CHECK(node.leaf == searched.move());
  CHECK(node.value == searched.score.centi);
  CHECK(book.lines(game.rules(), game.start()).size() == 4);
  CHECK(book.lines(game.rules(), game.start()).front().score.centi == -node.value);
}

TEST_CASE("drop-out expansion follows good moves deep, and a dear ply makes a book wide") {
  const ScratchFolder folder;
  const auto most_discs = [&](const std::string& cost) {
    int most = 0;
    for (const book::PositionKey& key :
         keys_in(built_book(folder, cost, "--game reversi --positions 60 --ply-cost " + cost)))
      most = std::max(most, count(key.mover | key.waiting));
    return most;
  };
  // There are 1, 1, 3, 14 and 60 positions after no ply to four.
  CHECK(most_discs("6400") <= 4 + 5);
  CHECK(most_discs("5") >= 4 + 10);
}

TEST_CASE("a book is the same after a kill, and on several threads") {
  const ScratchFolder folder;
  const std::string flags = "--game reversi --positions 150";
  REQUIRE(run_book("build " + folder.path("whole") + " --threads 2 " + flags, "--nodes 100000").exit_code ==
          0);
  Process killed({program(), "book", "build", folder.path("killed"), "--game", "reversi", "--positions",
                  "150", "--nodes", "100000"});
  while (!std::filesystem::exists(folder.path("killed")))
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  kill(killed.id(), SIGKILL);
  killed.wait();
  check_whole(folder.path("killed"));
  REQUIRE(run_book("build " + folder.path("killed") + ' ' + flags, "--nodes 100000").exit_code == 0);
  CHECK((folder.read("killed") == folder.read("whole")));
}

TEST_CASE("import takes a record's variations as lines") {
  const ScratchFolder folder;
  const std::string tree =
      folder.write("tree.pgn", "[Event \"Repertoire\"]\n1. f5 d6 (1... f6 2. e6) 2. c3 (2. c5 f4) *");
  const std::string lines = folder.write("lines.txt", "f5d6c3\nf5f6e6\nf5d6c5f4\n");
  REQUIRE(run_book("import " + folder.path("of-tree") + ' ' + tree).exit_code == 0);
  REQUIRE(run_book("import " + folder.path("of-lines") + ' ' + lines).exit_code == 0);
  CHECK((keys_in(folder.path("of-tree")) == keys_in(folder.path("of-lines"))));
}

TEST_CASE("import with --min-games takes the positions that so many games reach, by any way") {
  const ScratchFolder folder;
  const std::string games = folder.write("games.txt", "f5d6c3d3c4f4\nf5f6\n") + ' ' +
                            folder.write("more.txt", "c4e3f6e6f5g6\nf5d6c4d3c3b5\n");
  REQUIRE(run_book("import " + folder.path("often") + ' ' + games + " --min-games 2").exit_code == 0);
  REQUIRE(
      run_book("import " + folder.path("line") + ' ' + folder.write("line.txt", "f5d6c3d3c4\n")).exit_code ==
      0);
  CHECK((keys_in(folder.path("often")) == keys_in(folder.path("line"))));
  check_whole(folder.path("often"));

  const std::string apart = folder.write("apart.txt", "f5d6c3d3c4\nf5d6c4d3c3\n");
  REQUIRE(run_book("import " + folder.path("met") + ' ' + apart + " --min-games 2").exit_code == 0);
  CHECK((keys_in(folder.path("met")) == keys_in(folder.path("line"))));
}

TEST_CASE("imports into one book at the same time lose no position") {
  const ScratchFolder folder;
  std::string all;
  std::vector<std::string> files;
  for (const std::string line : {"f5d6c3d3", "f5d6c5f4", "f5f6e6f4", "f5f4e3f6", "f5d6c4d3", "f5d6c6f4"}) {
    files.push_back(folder.write(line, line + '\n'));
    all.append(" ").append(files.back());
  }
  REQUIRE(run_book("import " + folder.path("in-turn") + all).exit_code == 0);
  for (int round = 0; round < 5; ++round) {
    const std::string book = folder.path("at-once-" + std::to_string(round));
    std::deque<Process> imports;
    for (const std::string& file : files)
      imports.emplace_back(Lines{program(), "book", "import", book, file, "--nodes", "2000"});
    for (Process& import : imports) CHECK(import.wait().exit_code == 0);
    CHECK((keys_in(book) == keys_in(folder.path("in-turn"))));
    check_whole(book);
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
    CHECK(entry.path().extension() != ".lock");
}

TEST_CASE("a book is not built with a net for another game or army") {
  const ScratchFolder folder;
  const std::string net =
      " --weights " + (source_dir() / "src/games/ugolki/weights/ugolki12.weights").string();
  const std::string build = "build " + folder.path("book") + " --positions 2" + net;
  for (const std::string& call :
       {build + " --game reversi", build + " --rules 9",
        "import " + folder.path("book") + ' ' + folder.write("game", "f5d6") + net}) {
    const Finished refused = run_book(call);
    CHECK(refused.exit_code == 1);
    CHECK_CONTAINS(refused.err, "cannot use the net");
    CHECK(!std::filesystem::exists(folder.path("book")));
  }
  CHECK(run_book(build + " --rules 3x4").exit_code == 0);
}

TEST_CASE("shards grow different lines, and import joins them") {
  const ScratchFolder folder;
  const std::string one = built_book(folder, "1", "--game reversi --positions 80 --shard 1/2");
  const std::string two = built_book(folder, "2", "--game reversi --positions 80 --shard 2/2");
  REQUIRE(run_book("import " + folder.path("all") + ' ' + one + ' ' + two).exit_code == 0);
  std::set<book::PositionKey> both = keys_in(one);
  both.merge(keys_in(two));
  CHECK(both.size() > 110);
  CHECK((keys_in(folder.path("all")) == both));
  check_whole(folder.path("all"));
}

TEST_CASE("deepening repeats only the lesser searches, and adds no position") {
  const ScratchFolder folder;
  const std::string file = built_book(folder, "a", "--positions 30");
  const std::set<book::PositionKey> before = keys_in(file);
  REQUIRE(run_book("build " + file + " --deepen", "--nodes 9000").exit_code == 0);
  const Book deeper = load_book(file);
  CHECK(std::ranges::all_of(deeper.nodes(), [](const Node& node) { return node.searched_nodes == 9000; }));
  CHECK((keys_in(file) == before));
  check_whole(file);
  REQUIRE(run_book("build " + file + " --deepen").exit_code == 0);
  CHECK(std::ranges::equal(load_book(file).nodes(), deeper.nodes()));
}

TEST_CASE("exported lines import as the same positions") {
  const ScratchFolder folder;
  const auto [flags, form] = GENERATE(std::pair("--game reversi", "moves"),
                                      std::pair("--game reversi", "ggf"), std::pair("--rules 10", "pgn"));
  const std::string file = built_book(folder, "a", flags + std::string(" --positions 50"));
  const std::string lines = folder.write("lines", run_book("export " + file + " --to " + form, "").out);
  REQUIRE(run_book("import " + folder.path("b") + ' ' + lines).exit_code == 0);
  CHECK((keys_in(folder.path("b")) == keys_in(file)));
}

TEST_CASE(
    "import merges images and transpositions, keeps to --plies, and names the games that it leaves out") {
  const ScratchFolder folder;
  const std::string games = folder.write("games", "f5d6c3d3c4f4\nc4e3f6e6f5\nf5d6c4d3c3\nf5f5\nb3d3 g6e6\n");
  const Finished imported = run_book("import " + folder.path("a") + ' ' + games + " --plies 5");
  CHECK(imported.exit_code == 1);
  CHECK_CONTAINS(imported.err, "game 4, line 4");
  CHECK_CONTAINS(imported.err, "game 5, line 5: the book is for other rules: reversi");
  CHECK(keys_in(folder.path("a")).size() == 8);
  check_whole(folder.path("a"));
  CHECK_CONTAINS(run_book("show " + folder.path("a") + " --moves Tiger", "").out,
                 "positions 8\nopening Tiger\nmove ");
}

TEST_CASE("a damaged book, another file and a book for other rules are refused, and stay as they are") {
  const ScratchFolder folder;
  built_book(folder, "good", "--game reversi --positions 5");
  const std::string good = folder.read("good");
  const auto changed = [&](std::size_t at) {
    std::string content = good;
    content[at] ^= 2;
    return content;
  };
  for (const auto& [content, cause] :
       {std::pair<std::string, std::string>(changed(good.size() - 9), "checksum is wrong"),
        {changed(33), "checksum is wrong"},
        {changed(16), "format version 3"},
        {good + '\n', "damaged"},
        {good.substr(0, good.size() - 1), "cut short"},
        {good.substr(0, 40), "cut short"},
        {"f5d6\n", "not an opening book"},
        {good, "for other rules: reversi"}}) {
    const Finished refused = run_book("build " + folder.write("bad", content) + " --rules 12 --positions 9");
    CHECK(refused.exit_code == 1);
    CHECK_CONTAINS(refused.err, cause);
    CHECK((folder.read("bad") == content));
  }
  CHECK(run_book("build " + folder.path("new")).exit_code == 2);
  CHECK(run_book("", "").exit_code == 2);
}

TEST_CASE("a book with a position that its game cannot have is refused, even with a right checksum") {
  const Book forged(make_rules(ugolki::kKind), {Node{.mover = 1, .waiting = 2, .depth = 1}});
  CHECK_THROWS_WITH(book::parse_book(book::file_content(forged)), "it is damaged at position 1");
}

}  // namespace
}  // namespace cornerstone::test
