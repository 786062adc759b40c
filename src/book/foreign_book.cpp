#include "book/foreign_book.h"

#include "base/files.h"
#include "base/files_draft.h"
#include "book/book_file.h"
#include "book/game_book.h"
#include "book/node_sorter.h"

namespace cornerstone::book {

namespace fs = std::filesystem;

std::optional<ForeignBook> ForeignBook::at(const fs::path& file) {
  constexpr std::size_t kLongestMagic = 16;
  if (!regular_file_id(file)) return std::nullopt;
  const std::string start = read_start(file, kLongestMagic);
  for (const GameKind kind : all_games()) {
    for (const ForeignFormat& format : book_part_of(kind).foreign_formats) {
      if (!start.starts_with(format.magic)) continue;
      const RulesPtr usual = make_rules(kind);
      return ForeignBook{file, &format, standard_rules(*usual, usual->start())};
    }
  }
  return std::nullopt;
}

void ForeignBook::read(const TakeNode& take) const {
  const std::string what = "it is " + std::string(format->description);
  if (format->read == nullptr) throw file_error("use the book", file, what + ", which is not read");
  std::ifstream stream = open_for_reading(file);
  stream.ignore(std::ssize(format->magic));
  bool is_taking = false;  // then an error is not this file's
  try {
    format->read(stream, [&](const Node& node) {
      is_taking = true;
      take(node);
      is_taking = false;
    });
  } catch (const Error& error) {
    if (is_taking) throw;
    throw file_error("use the book", file, what + ", but " + error.what());
  }
}

Book ForeignBook::load() const {
  std::vector<Node> nodes;
  read([&](const Node& node) { nodes.push_back(node); });
  sort_uniquely(nodes);
  return Book(rules, std::move(nodes));
}

std::optional<std::size_t> ForeignBook::copy_to_new(const fs::path& book, std::size_t run_size) const {
  std::optional<std::size_t> size;
  with_file_locked(book, [&] {
    if (std::error_code ignored; fs::exists(fs::symlink_status(book, ignored))) return;
    NodeSorter sorter(book, run_size);
    read([&](const Node& node) { sorter.add(node); });
    const auto require = [&](const std::error_code& problem) {
      if (problem) throw file_error("write", book, cause_of(problem));
    };
    Draft draft;
    require(draft.open(book, book));
    size = write_book(
        *rules, [&](const TakeNodes& take) { sorter.for_each_block(take); },
        [&](std::string_view bytes) { require(draft.write(bytes)); });
    require(draft.commit());
  });
  return size;
}

const ForeignFormat* writable_format(std::string_view name, GameKind kind) {
  for (const GameKind each : all_games()) {
    for (const ForeignFormat& format : book_part_of(each).foreign_formats) {
      if (format.write != nullptr && same_ignoring_case(format.name, name) &&
          (kind == nullptr || kind == each))
        return &format;
    }
  }
  return nullptr;
}

}  // namespace cornerstone::book
