// A book's file. Random bytes never get past the checksum, so the input is also taken as edits to the
// positions of a small book, which is then sealed again, read, grown and exported.
#include "book/book_file.h"
#include "book/builder.h"
#include "book/lines.h"
#include "fuzz/targets.h"

namespace cornerstone::fuzz {
namespace {

const book::Effort& quick_effort() {
  static const book::Effort effort{.limits = {.nodes = 50}};
  return effort;
}

book::Book small_book(GameKind kind) {
  const Game start(make_rules(kind));
  book::Builder builder(book::Book(start.shared_rules()), quick_effort());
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
  book::Builder builder(*read, quick_effort());
  builder.grow(book::key_of(start.rules(), start.position()), {}, 1);
  book::parse_book(book::file_content(builder.book()));
}

}  // namespace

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
