#include "book/position_key.h"

#include <algorithm>
#include <utility>

#include "book/game_book.h"
#include "core/images.h"
#include "search/game_search.h"

namespace cornerstone::book {

View::View(const Rules& rules, const Position& position) {
  const GameBook& part = book_part_of(rules.kind());
  standard_ = part.standard_view != nullptr ? part.standard_view(rules, position) : 0;
  const Position standard = image_of(position, standard_);
  const int ply = rules.kind()->properties.pieces_move ? position.ply : 0;
  key_ = {standard.mover, standard.waiting, ply};
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (!search_of(rules.kind()).keeps_rules(standard, symmetry)) continue;
    const PositionKey image{image_of(standard.mover, symmetry), image_of(standard.waiting, symmetry), ply};
    if (image < key_) {
      key_ = image;
      to_key_.reset();
    }
    to_key_[symmetry] = image == key_;
  }
}

Move View::turned(Move move) const {
  Move least = Move::pass();
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (!to_key_[symmetry]) continue;
    least = std::ranges::min(least, image_of(image_of(move, standard_), symmetry), {},
                             [](Move image) { return std::pair(image.from, image.to); });
  }
  return least;
}

}  // namespace cornerstone::book
