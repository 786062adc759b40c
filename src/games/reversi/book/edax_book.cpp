// Edax's .dat, version 4. Each position lists its links, which are the moves that stay in the book, and then
// its leaf.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/bytes.h"
#include "games/reversi/book/foreign_books.h"

namespace cornerstone::reversi {
namespace {

constexpr std::uint8_t kEdaxVersion = 4;
constexpr ForeignMove kNoEdaxLeaf{-127, kSquares + 1};

// After the magic, the version and the release.
struct EdaxHeader {
  std::array<char, 8> date{};
  std::int32_t level = 21;  // Edax lists each position that has another
  std::int32_t fewest_empties = kSquares;
  std::int32_t midgame_error = 2;
  std::int32_t endcut_error = 1;
  std::int32_t verbosity = 0;
  std::uint32_t positions = 0;
};

// After the two bitboards.
struct EdaxPosition {
  std::array<std::uint32_t, 4> wins_draws_losses_lines{};  // Edax works these out again
  std::int16_t value = 0, lower = 0, upper = 0;
  std::uint8_t links = 0, level = 0;
};

static_assert(sizeof(EdaxHeader) == 32 && sizeof(EdaxPosition) == 24);

std::int8_t whole_discs(int centi) { return static_cast<std::int8_t>(std::lround(centi / 100.0)); }

}  // namespace

void read_edax_book(std::istream& file, const book::TakeNode& take) {
  ForeignReader reader(file);
  const Rules& rules = reader.rules();
  reader.require_version(kEdaxVersion);
  reader.next<std::uint8_t>();
  for (std::uint32_t left = reader.next<EdaxHeader>().positions; left > 0; --left) {
    const Position position = reader.next_position();
    const auto facts = reader.next<EdaxPosition>();
    const std::vector<Move> legal = rules.legal_moves(position);
    std::optional<ForeignMove> leaf;
    for (int i = 0; i <= facts.links; ++i) {
      const auto move = reader.next<ForeignMove>();
      if (legal.empty() || !move.is_given()) continue;
      if (std::ranges::count(legal, move.move()) == 0) reader.refuse_position();
      // Our books hold no finished game, so a link to one is a leaf.
      const bool leaves = i == facts.links || rules.outcome(rules.after(position, move.move())).is_over();
      if (leaves && (!leaf || move.score > leaf->score)) leaf = move;
    }
    if (legal.empty() || facts.value == kNoEdaxLeaf.score) continue;  // not yet searched
    book::Node node = reader.node_of(position, facts.value, facts.level, leaf);
    if (!leaf && facts.links == legal.size()) node.leaf = book::Node::kNoLeaf;
    take(node);
  }
  reader.require_end();
}

void write_edax_book(const book::Book& book, const book::TakeBytes& write) {
  constexpr std::uint8_t kRelease = 4;
  constexpr std::size_t kBytesInBlock = 1 << 16;
  const Rules& rules = *book.rules();
  EdaxHeader header{.positions = static_cast<std::uint32_t>(book.nodes().size())};
  for (const book::Node& node : book.nodes())
    header.fewest_empties = std::min(header.fewest_empties, count(~(node.mover | node.waiting)));
  std::string bytes(foreign_formats().front().magic);
  bytes.append(bytes_of(kEdaxVersion)).append(bytes_of(kRelease)).append(bytes_of(header));

  // Edax also keeps the least image of a position, so a node lies as it wants.
  for (const book::Node& node : book.nodes()) {
    const Position position = book.position_of(node);
    std::string links;
    ForeignMove leaf = kNoEdaxLeaf;
    for (const Move move : rules.legal_moves(position)) {
      const auto square = static_cast<std::uint8_t>(move.is_pass() ? kSquares : move.to);
      if (const book::Node* const child = book.find_after(rules, position, move)) {
        links += bytes_of(ForeignMove{whole_discs(-child->value), square});
      } else if (move == node.leaf) {
        leaf = {whole_discs(node.leaf_score), square};
      }
    }
    const std::int8_t value = whole_discs(node.value);
    const EdaxPosition facts{.value = value,
                             .lower = static_cast<std::int16_t>(value - header.midgame_error),
                             .upper = static_cast<std::int16_t>(value + header.midgame_error),
                             .links = static_cast<std::uint8_t>(links.size() / sizeof(ForeignMove)),
                             .level = static_cast<std::uint8_t>(header.level)};
    bytes.append(bytes_of(node.mover)).append(bytes_of(node.waiting)).append(bytes_of(facts));
    bytes.append(links).append(bytes_of(leaf));
    if (bytes.size() < kBytesInBlock) continue;
    write(bytes);
    bytes.clear();
  }
  write(bytes);
}

}  // namespace cornerstone::reversi
