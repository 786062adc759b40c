#include "games/ugolki/book/embedded.h"

#include "book/book_file.h"
#include "core/embed.h"

CORNERSTONE_EMBED(ugolki, ugolki9, book);
CORNERSTONE_EMBED(ugolki, ugolki12, book);
CORNERSTONE_EMBED(ugolki, ugolki16, book);
CORNERSTONE_EMBED(ugolki, ugolki10, book);

namespace cornerstone::ugolki {

std::span<const book::BuiltInBook> built_in_books() {
  static constexpr book::BuiltInBook kBooks[] = {
      {"9", [] { return CORNERSTONE_EMBEDDED_BOOK(ugolki9); }},
      {"12", [] { return CORNERSTONE_EMBEDDED_BOOK(ugolki12); }},
      {"16", [] { return CORNERSTONE_EMBEDDED_BOOK(ugolki16); }},
      {"10", [] { return CORNERSTONE_EMBEDDED_BOOK(ugolki10); }},
  };
  return kBooks;
}

}  // namespace cornerstone::ugolki
