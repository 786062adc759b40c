#include "games/reversi/book/foreign_books.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "games/reversi/module.h"

namespace cornerstone::reversi {

std::span<const book::ForeignFormat> foreign_formats() {
  static constexpr book::ForeignFormat kFormats[] = {
      {"edax", "a book of Edax", "XADEKOOB", read_edax_book, write_edax_book},
      {"egaroucid", "a book of Egaroucid", "DICUORAGE", read_egaroucid_book},
      {"zebra", "a book of Zebra", "\x9e\x0a\x02\x0b"},
  };
  return kFormats;
}

RulesPtr ForeignReader::standard_rules() { return make_rules(kKind); }

void ForeignReader::require_version(int version) {
  if (const int found = next<std::uint8_t>(); found != version)
    throw Error(ErrorCode::bad_file,
                fmt::format("of version {}, and only version {} is read", found, version));
}

Position ForeignReader::next_position() {
  ++positions_;
  const Position start = rules_->start();
  const auto mover = next<Bitboard>(), waiting = next<Bitboard>();
  if ((mover & waiting) != 0 || (start.occupied() & ~(mover | waiting)) != 0) refuse_position();
  return {mover, waiting, 0, start.turn};
}

void ForeignReader::require_end() const {
  if (file_.peek() != std::istream::traits_type::eof())
    throw Error(ErrorCode::bad_file, fmt::format("it goes on after its {} positions", positions_));
}

void ForeignReader::refuse_position() const {
  throw Error(ErrorCode::bad_file, fmt::format("it is damaged at position {}", positions_));
}

book::Node ForeignReader::node_of(const Position& position, int value, int level,
                                  std::optional<ForeignMove> leaf) const {
  constexpr int kDeepest = 60, kMostDoublings = 29;
  if (std::abs(value) > kSquares) refuse_position();
  const book::View view(*rules_, position);
  const int depth = std::clamp(level, 1, kDeepest);
  // A guess, by which the better of two searches is kept: each level doubles the nodes.
  const std::uint32_t nodes = std::uint32_t{4} << std::min(depth, kMostDoublings);
  return {.mover = view.key().mover,
          .waiting = view.key().waiting,
          .searched_nodes = nodes,
          .value = static_cast<std::int16_t>(100 * value),
          .leaf_score = static_cast<std::int16_t>(100 * (leaf ? leaf->score : value)),
          .leaf = leaf ? view.turned(leaf->move()) : book::Node::kUnknownLeaf,
          .depth = static_cast<std::uint16_t>(depth)};
}

}  // namespace cornerstone::reversi
