// Egaroucid's .egbk3. Each position has a value and perhaps a leaf. It leaves out those where the mover must
// pass.
#include <algorithm>

#include "games/reversi/book/foreign_books.h"

namespace cornerstone::reversi {

void read_egaroucid_book(std::istream& file, const book::TakeNode& take) {
  constexpr int kVersion = 3, kNoValue = -126;
  ForeignReader reader(file);
  const Rules& rules = reader.rules();
  reader.require_version(kVersion);
  for (auto left = reader.next<std::uint32_t>(); left > 0; --left) {
    const Position position = reader.next_position();
    const auto value = reader.next<std::int8_t>(), level = reader.next<std::int8_t>();
    reader.next<std::uint32_t>();  // the number of lines
    const auto leaf = reader.next<ForeignMove>();
    reader.next<std::int8_t>();  // the leaf's level
    const std::vector<Move> legal = rules.legal_moves(position);
    if (legal.empty() || value == kNoValue) continue;
    // Egaroucid itself takes a leaf that is not legal for one that is still to be searched.
    const bool has_leaf = leaf.is_given() && std::ranges::count(legal, leaf.move()) > 0;
    take(reader.node_of(position, value, level, has_leaf ? std::optional(leaf) : std::nullopt));

    const Position before_pass{position.waiting, position.mover, 0, position.turn};
    if (!rules.must_pass(before_pass)) continue;
    book::Node passing = reader.node_of(before_pass, -value, level, std::nullopt);
    passing.leaf = book::Node::kNoLeaf;
    take(passing);
  }
  reader.require_end();
}

}  // namespace cornerstone::reversi
