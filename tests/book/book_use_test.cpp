// The built-in books, and how the engine plays, hints and learns with a book.
#include <nlohmann/json.hpp>
#include <set>

#include "book/book_file.h"
#include "book/books.h"
#include "book/game_book.h"
#include "book/pruning.h"
#include "core/images.h"
#include "engine/engine.h"
#include "play/player.h"
#include "review/review.h"

namespace cornerstone::test {
namespace {

int book_value(const Game& game, const std::string& move) {
  const std::vector<Line> lines = built_in_lines(game);
  const auto line = std::ranges::find(lines, game.parse_move(move), &Line::move);
  REQUIRE(line != lines.end());
  return line->score.centi;
}

std::string book_reply(const std::vector<Line>& lines) {
  std::string reply = "book";
  for (const Line& line : lines)
    reply += ' ' + move_text(line.move()) + ' ' + std::to_string(line.score.centi);
  return reply;
}

TEST_CASE("the built-in books are under 3 MB together") {
  std::size_t bytes = 0;
  for (const GameKind kind : all_games()) {
    for (const book::BuiltInBook& built_in : book::book_part_of(kind).books)
      bytes += built_in.embedded_file().size();
  }
  CHECK(bytes > 0);
  CHECK(bytes < 3'000'000);
}

TEST_CASE("Reversi's book agrees with what is known") {
  CHECK(std::abs(book_value(game_from(reversi::kKind, ""), "f5")) <= 100);
  const Game game = game_from(reversi::kKind, "", "", "f5");
  CHECK(std::abs(book_value(game, "d6")) <= 150);
  CHECK(std::abs(book_value(game, "f6")) <= 150);
  CHECK(book_value(game, "f4") <= std::min(book_value(game, "d6"), book_value(game, "f6")) - 300);
}

TEST_CASE("every named opening has a book move") {
  for (const book::NamedOpening& opening : book::book_part_of(reversi::kKind).names) {
    INFO(opening.name);
    CHECK_FALSE(built_in_lines(game_from(reversi::kKind, "", "", opening.moves)).empty());
  }
}

TEST_CASE("the web package's small book is the first 16 plies of Reversi's") {
  const book::Book whole = book::parse_book(book::book_part_of(reversi::kKind).books[0].embedded_file());
  const book::Book small = book::load_book(source_dir() / "src/games/reversi/book/reversi-small.book");
  CHECK(std::ranges::equal(small.nodes(), book::pruned(whole, {.most_plies = 16}).nodes()));
}

TEST_CASE("a book serves every image of a position, and either colour") {
  const auto check_image = [](const Game& game, const Game& other, Symmetry symmetry) {
    const std::vector<Line> lines = built_in_lines(game);
    REQUIRE(lines.size() > 1);
    CHECK(built_in_lines(other).size() == lines.size());
    for (const Line& line : lines)
      CHECK(book_value(other, move_text(image_of(line.move(), symmetry))) == line.score.centi);
  };
  const auto ugolki = [](const char* settings, const char* moves) {
    return game_from(ugolki::kKind, settings, "", moves);
  };
  check_image(game_from(reversi::kKind, "", "", "f5 d6"), game_from(reversi::kKind, "", "", "c4 e3"),
              kHalfTurn);
  check_image(ugolki("9", "c3d3"), ugolki("9", "c3c4"), kTransposition);
  check_image(ugolki("9", "c3d3"), ugolki("9 first black limit 80 mirror off", "f6e6"), kHalfTurn);
  check_image(ugolki("12", ""), ugolki("3x4", ""), kTransposition);
  check_image(ugolki("12", ""), ugolki("3x4 first black", ""), kHalfTurn | kTransposition);
  for (const char* other_rules : {"40off", "deadline 30", "limit 20"})
    CHECK(built_in_lines(ugolki(other_rules, "")).empty());
}

TEST_CASE("book lists the moves best first, and nothing outside the book") {
  const std::vector<Line> lines = built_in_lines(game_from(reversi::kKind, "", "", "f5"));
  CHECK(std::ranges::is_sorted(lines, std::greater(), [](const Line& line) { return line.score.centi; }));
  CHECK(last_line_after("game reversi\nmove f5\nbook") == book_reply(lines));
  CHECK(last_line_after("game reversi\nmove d3c3b3b2f5a3a1c1\nbook") == "book");
}

TEST_CASE("go asks the book only with OwnBook, at full strength, for a move to play") {
  const auto is_from_book = [](const std::string& commands) {
    const Finished finished = run_cornerstone({"--batch"}, commands + " nodes 500\n");
    CHECK(finished.exit_code == 0);
    return finished.out.find("info string book\n") != std::string::npos;
  };
  const std::string on = "setoption name OwnBook value true\n";
  CHECK(is_from_book(on + "go"));
  CHECK_FALSE(is_from_book("go"));
  CHECK_FALSE(is_from_book(on + "go level hard"));
  CHECK_FALSE(is_from_book(on + "setoption name Skill value 5\ngo"));
  CHECK_FALSE(is_from_book(on + "setoption name MultiPV value 2\ngo"));
  CHECK_FALSE(is_from_book(on + "game reversi\nmove f5\ngo searchmoves f4"));
  CHECK(last_line_after(on + "game reversi\ngo searchmoves d3") == "bestmove d3");
}

TEST_CASE("a position whose moves are all in the book has the depth of its line") {
  const Game game = game_from(reversi::kKind, "");
  const Report report = book::Shelf().report(game.rules(), game.position());
  CHECK(report.depth > 1);
  CHECK(report.depth == std::ssize(report.best().moves));
}

TEST_CASE("twenty seeds give ten openings or more, each move within Book Variety") {
  const auto [kind, settings] = GENERATE(std::pair(reversi::kKind, ""), std::pair(ugolki::kKind, "9"),
                                         std::pair(ugolki::kKind, "12"), std::pair(ugolki::kKind, "3x4"),
                                         std::pair(ugolki::kKind, "16"), std::pair(ugolki::kKind, "10"));
  INFO(name_of(kind) << ' ' << settings);
  Engine engine;
  engine.set(&EngineSettings::plays_from_book, true);
  const auto opening_with = [&, kind = kind, settings = settings](int seed) {
    engine.set_game(game_from(kind, settings));
    engine.set(&EngineSettings::seed, seed);
    for (std::vector<Line> lines; !(lines = built_in_lines(engine.game())).empty();) {
      const Move move = engine.search(engine.new_request()).best().move();
      CHECK(book_value(engine.game(), move_text(move)) >=
            lines.front().score.centi - engine.settings().book_variety);
      engine.play(move, Chooser::engine);
    }
    return book::key_of(engine.game().rules(), engine.game().position());
  };
  std::set<book::PositionKey> openings;
  for (int seed = 1; seed <= 20; ++seed) openings.insert(opening_with(seed));
  CHECK(openings.size() >= 10);
  CHECK((opening_with(1) == opening_with(1)));
  engine.set(&EngineSettings::book_variety, 0);
  opening_with(2);
}

TEST_CASE("play's expert varies its opening with the seed") {
  std::set<std::string> first_moves;
  for (int seed = 1; seed <= 8; ++seed) {
    const Player player;
    play::Flags flags = play_flags("--game reversi --level expert --start computer");
    flags.seed = seed;
    std::istringstream in;
    std::ostringstream out;
    play::run_session(flags, {in, out, [] { return play::Terminal(); }}, player.folder.path("cornerstone"));
    first_moves.insert(player.saved_moves("reversi-expert"));
  }
  CHECK(first_moves.size() > 1);
}

TEST_CASE("hints and reviews take the book's values") {
  using Json = nlohmann::json;
  const Game game = game_from(reversi::kKind, "", "", "f5");
  const Line best = built_in_lines(game).front();
  const Json bad =
      Json::parse(split_once(last_line_after("game reversi\nmove f5\nexplain f4 nodes 1000"), ' ').second);
  CHECK(bad["best"] == move_text(best.move()));
  CHECK(bad["score"] == book_value(game, "f4"));
  CHECK(bad["loss"] == best.score.centi - book_value(game, "f4"));
  const Json review = Json::parse(
      run_cornerstone({"analyze", "-", "--to", "json", "--depth", "1"}, "f5f4\n").out)["moves"][1];
  CHECK(review["best"] == move_text(best.move()));
  CHECK(std::lround(100 * review["best_score"].get<double>()) == best.score.centi);
}

TEST_CASE("a review solves what it is asked to, even in the book") {
  const RulesPtr rules = make_rules(reversi::kKind);
  const auto book = book::Shelf().book_for(*rules, rules->start());
  const book::Node latest = std::ranges::max(
      book->nodes(), {}, [](const book::Node& node) { return count(node.mover | node.waiting); });
  const Game game(rules, book->position_of(latest));
  REQUIRE(count(game.position().empty()) <= review::kDefaultExactEmpties);
  Searcher searcher;
  const review::Options options{.limits = {.nodes = 1000}, .exact_empties = review::kDefaultExactEmpties};
  CHECK(review::review_game(searcher, game, options).next->explanation.best.score.exact);
}

TEST_CASE("BookFile takes the built-in book's place, for its own rules") {
  const ScratchFolder folder;
  const std::string file = built_book(folder, "a", "--game reversi --positions 3");
  const std::string set = "setoption name BookFile value ";
  const Game game = game_from(reversi::kKind, "");
  const std::string own = book_reply(book::load_book(file).lines(game.rules(), game.position()));
  CHECK(own != book_reply(built_in_lines(game)));
  CHECK(last_line_after(set + file + "\ngame reversi\nbook") == own);
  CHECK(last_line_after(set + file + '\n' + set + "\ngame reversi\nbook") ==
        book_reply(built_in_lines(game)));
  CHECK(run_cornerstone({"--batch"}, set + file + "\nbook\n")
            .out.starts_with("info string warning: BookFile is for reversi"));
  const std::string damaged = folder.write("b", folder.read("a").substr(0, 150));
  const Lines replies =
      lines_of(run_cornerstone({"--game", "reversi"}, set + file + '\n' + set + damaged + "\nbook\n").out);
  CHECK(replies == Lines{"error bad-file: cannot use the book '" + damaged + "': it is cut short", own});
  CHECK(run_cornerstone({"--no-files"}, set + file + '\n').out.starts_with("error bad-file"));
}

TEST_CASE("NBoard's hints show the book, and learn adds the game to it") {
  const ScratchFolder folder;
  const std::string file = built_book(folder, "a", "--game reversi --positions 2");
  const std::string game = "nboard 2\nset depth 1\nmove F5\nmove F4\n";
  const auto replies = [&](const std::string& commands) {
    return run_cornerstone({"--batch", "--option", "BookFile=" + file}, game + commands).out;
  };
  CHECK(replies("hint 1\n").find("\nbook ") == std::string::npos);
  const std::string learnt = replies("learn\nhint 1\n");
  CHECK_CONTAINS(learnt, "learned\n");
  CHECK_CONTAINS(learnt, "\nbook E3");
  CHECK(book::load_book(file).nodes().size() == 3);
  CHECK_CONTAINS(replies("hint 1\n"), "\nbook E3");
}

TEST_CASE("XBoard's bk lists the book, and ends with an empty line") {
  const std::vector<Line> lines = built_in_lines(game_from(ugolki::kKind, ""));
  const std::string out = run_cornerstone({"--batch"}, "xboard\nnew\nbk\n").out;
  CHECK(out.starts_with(' ' + move_text(lines.front().move()) + ' '));
  CHECK(std::ranges::count(out, '\n') == std::ssize(lines) + 1);
  CHECK(out.ends_with("\n\n"));
}

}  // namespace
}  // namespace cornerstone::test
