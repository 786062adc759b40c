#include "games/reversi/book/embedded.h"

#include "book/book_file.h"
#include "core/embed.h"

CORNERSTONE_EMBED(reversi, reversi, book);

namespace cornerstone::reversi {

std::span<const book::BuiltInBook> built_in_books() {
  static constexpr book::BuiltInBook kBooks[] = {
      {"", [] { return CORNERSTONE_EMBEDDED_BOOK(reversi); }},
  };
  return kBooks;
}

}  // namespace cornerstone::reversi
