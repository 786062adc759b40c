#include "book/book_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <limits>

#include "base/bytes.h"
#include "base/checksum.h"
#include "base/files.h"
#include "book/foreign_book.h"
#include "book/game_book.h"
#include "core/game.h"

namespace cornerstone::book {
namespace {

constexpr std::string_view kMagic = "Cornerstone book";
constexpr std::uint32_t kVersion = 1;
constexpr std::size_t kLargestFile = std::numeric_limits<std::uint32_t>::max();

struct Header {
  std::array<char, kMagic.size()> magic{};
  std::uint32_t version = kVersion;
  std::uint32_t size = 0;      // in nodes
  std::uint64_t checksum = 0;  // of all that follows it
  std::array<char, 96> subject{};
};

static_assert(sizeof(Header) == 128 && sizeof(Node) == 32,
              "another shape needs a new version, and a reader for this one");

std::uint64_t checksum_of(std::string_view content) {
  return checksum(content.substr(offsetof(Header, subject)));
}

[[noreturn]] void refuse_book(const std::string& cause) { throw Error(ErrorCode::bad_file, cause); }

RulesPtr rules_in(const Header& header) {
  const std::string_view subject = split_once({header.subject.data(), header.subject.size()}, '\0').first;
  const auto [game, settings] = split_once(subject, ' ');
  try {
    const RulesPtr rules = make_rules(parse_game_kind(game), settings);
    RulesPtr standard = standard_rules(*rules, rules->start());
    if (Book::subject_of(*standard) == subject) return standard;
  } catch (const Error&) {
    // Refused below, in words about the book.
  }
  refuse_book("it is for rules that this release does not know: " + in_quotes(subject));
}

// The rules may be asked only about positions that they could have.
bool is_sound(const Node& node, const Position& start, bool pieces_move) {
  const bool has_armies =
      count(node.mover) == count(start.mover) && count(node.waiting) == count(start.waiting);
  return (node.mover & node.waiting) == 0 && (has_armies || !pieces_move) && node.ply >= 0 &&
         node.ply <= kMaxPly && std::max(std::abs(node.value), std::abs(node.leaf_score)) <= kLargestValue;
}

}  // namespace

std::size_t write_book(const Rules& standard, const std::function<void(const TakeNodes&)>& give_nodes,
                       const TakeBytes& write) {
  Header header;
  kMagic.copy(header.magic.data(), header.magic.size());
  Book::subject_of(standard).copy(header.subject.data(), header.subject.size());
  header.checksum = checksum_of(bytes_of(header));
  give_nodes([&](std::span<const Node> nodes) {
    header.size += static_cast<std::uint32_t>(nodes.size());
    header.checksum = checksum(bytes_of_nodes(nodes), header.checksum);
  });
  write(bytes_of(header));
  give_nodes([&](std::span<const Node> nodes) { write(bytes_of_nodes(nodes)); });
  return header.size;
}

std::string file_content(const Book& book) {
  std::string content;
  write_book(
      *book.rules(), [&](const TakeNodes& take) { take(book.nodes()); },
      [&](std::string_view bytes) { content += bytes; });
  return content;
}

Book parse_book(std::string_view content) {
  if (!content.starts_with(kMagic)) refuse_book("it is not a Cornerstone book");
  Header header;
  if (!read_bytes(header, content)) refuse_book("it is cut short");
  if (header.version != kVersion) {
    refuse_book(
        fmt::format("it has format version {}, and this release reads version {}", header.version, kVersion));
  }
  if (content.size() - sizeof header < std::uint64_t{header.size} * sizeof(Node))
    refuse_book("it is cut short");
  if (content.size() != sizeof header + header.size * sizeof(Node) || checksum_of(content) != header.checksum)
    refuse_book("it is damaged: its checksum is wrong");

  const RulesPtr rules = rules_in(header);
  const Position start = rules->start();
  std::vector<Node> nodes(header.size);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    read_bytes(nodes[i], content.substr(sizeof header + i * sizeof(Node)));
    if (!is_sound(nodes[i], start, rules->kind()->properties.pieces_move) ||
        (i > 0 && nodes[i - 1].key() >= nodes[i].key()))
      refuse_book(fmt::format("it is damaged at position {}", i + 1));
  }
  return Book(rules, std::move(nodes));
}

Book load_book(const std::filesystem::path& path) {
  if (const std::optional<ForeignBook> foreign = ForeignBook::at(path)) {
    throw file_error(
        "use the book", path,
        fmt::format("it is {}; `book import` makes ours from others", foreign->format->description));
  }
  const std::string content = read_file(path, kLargestFile);
  try {
    return parse_book(content);
  } catch (const Error& error) {
    throw file_error("use the book", path, error.what());
  }
}

bool is_book_file(const std::filesystem::path& path) {
  return regular_file_id(path) && read_start(path, kMagic.size()) == kMagic;
}

}  // namespace cornerstone::book
