// A book's file. Random bytes never get past the checksum, so the input is also taken as edits to the
// positions of a small book, which is then sealed again, read, grown and exported.
#include <sstream>

#include "book/book_file.h"
#include "book/builder.h"
#include "book/game_book.h"
#include "book/lines.h"
#include "book/pruning.h"
#include "fuzz/targets.h"

namespace cornerstone::fuzz {
namespace {

const book::SearchSettings& quick_search() {
  static const book::SearchSettings search{.limits = {.nodes = 50}};
  return search;
}

book::Book small_book(GameKind kind) {
  const Game start(make_rules(kind));
  book::Builder builder(book::Book(start.shared_rules()), quick_search());
  builder.note(start, 0);
  builder.take_noted();
  for (int batch = 0; batch < 6; ++batch) builder.grow(book::key_of(start.rules(), start.position()), {}, 2);
  return builder.book();
}

void read_and_grow(std::string_view file) {
  std::optional<book::Book> read;
  try {
    read = book::parse_book(file);
  } catch (const Error& error) {
    return require(error.code() == ErrorCode::bad_file, "a book is refused as a bad file", error.what());
  }
  const Game start(read->rules());
  for (const Line& line : read->lines(start.rules(), start.position())) {
    Game game = start;
    for (const Move move : line.moves) {
      require(std::ranges::count(game.legal_moves(), move) == 1, "a book's line is legal");
      game.play(move);
    }
  }
  book::for_each_line(*read, [](const records::Record& /*line*/) {});
  book::Builder builder(*read, quick_search());
  builder.grow(book::key_of(start.rules(), start.position()), {}, 1);
  book::parse_book(book::file_content(builder.book()));
}

std::string exported(const book::ForeignFormat& format, const book::Book& book) {
  std::string bytes;
  format.write(book, [&](std::string_view more) { bytes += more; });
  return bytes;
}

void read_foreign(const book::ForeignFormat& format, GameKind kind, std::string_view bytes) {
  std::istringstream stream{std::string(bytes)};
  std::vector<book::Node> nodes;
  try {
    format.read(stream, [&](const book::Node& node) { nodes.push_back(node); });
  } catch (const Error& error) {
    return require(error.code() == ErrorCode::bad_file, "a book is refused as a bad file", error.what());
  }
  book::sort_uniquely(nodes);
  const book::Book book(make_rules(kind), nodes);
  require(book::parse_book(book::file_content(book)).nodes().size() == nodes.size(),
          "an imported book loads");
  read_and_grow(book::file_content(book::pruned(book, {.most_plies = 3, .most_loss = 100})));
  if (format.write != nullptr) exported(format, book);
}

}  // namespace

// The input is what follows the magic.
void fuzz_foreign_books(std::string_view input) {
  for (const GameKind kind : all_games()) {
    for (const book::ForeignFormat& format : book::book_part_of(kind).foreign_formats) {
      if (format.read != nullptr) read_foreign(format, kind, input);
    }
  }
}

// The first byte picks the game. An edit is two bytes of place and one of value.
void fuzz_books(std::string_view input) {
  static const std::array books = {small_book(all_games()[0]), small_book(all_games()[1])};
  read_and_grow(input);
  if (input.empty()) return;
  const auto at = [&](std::size_t i) { return std::size_t{static_cast<unsigned char>(input[i])}; };
  book::Book edited = books[at(0) % books.size()];
  const std::span<std::byte> bytes = std::as_writable_bytes(edited.nodes());
  for (std::size_t i = 1; i + 2 < input.size(); i += 3)
    bytes[(at(i) | at(i + 1) << 8) % bytes.size()] = static_cast<std::byte>(at(i + 2));
  read_and_grow(book::file_content(edited));
}

}  // namespace cornerstone::fuzz
