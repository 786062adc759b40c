#include "book/shelf.h"

#include <algorithm>
#include <mutex>

#include "base/error.h"
#include "book/book_file.h"
#include "book/game_book.h"

namespace cornerstone::book {
namespace {

// Each is read when it is first needed.
std::shared_ptr<const Book> read_once(const BuiltInBook& built_in) {
  static std::mutex mutex;
  static std::map<const BuiltInBook*, std::shared_ptr<const Book>> known;
  const std::string_view content = built_in.embedded_file();  // on the web this waits, so not under the lock
  const std::lock_guard lock(mutex);
  std::shared_ptr<const Book>& book = known[&built_in];
  try {
    if (!book) book = std::make_shared<Book>(parse_book(content));
  } catch (const Error& error) {
    throw Error(error.code(), std::string("cannot use the built-in book: ") + error.what());
  }
  return book;
}

}  // namespace

Shelf::Shelf(const std::filesystem::path& file) : file_(file) {
  Book book = load_book(file);
  file_subject_ = book.subject();
  put(std::move(book));
}

std::shared_ptr<const Book> Shelf::book_for(const Rules& rules, const Position& position) const {
  const RulesPtr standard = standard_rules(rules, position);
  if (const auto own = books_.find(Book::subject_of(*standard)); own != books_.end()) return own->second;
  for (const BuiltInBook& built_in : book_part_of(rules.kind()).books) {
    if (make_rules(rules.kind(), built_in.settings)->settings_text() == standard->settings_text())
      return read_once(built_in);
  }
  return std::make_shared<Book>(standard);
}

Report Shelf::report(const Rules& rules, const Position& position, std::span<const Move> only_moves) const {
  const std::shared_ptr<const Book> book = book_for(rules, position);
  Report report{.lines = book->lines(rules, position), .is_from_book = true};
  if (!only_moves.empty())
    std::erase_if(report.lines,
                  [&](const Line& line) { return std::ranges::count(only_moves, line.move()) == 0; });
  if (const Node* const node = book->find(key_of(rules, position))) {
    // The best move is not among those that the book knows.
    if (node->leaf == Node::kUnknownLeaf && (report.lines.empty() || report.best().score.centi < node->value))
      return {.is_from_book = true};
    report.depth = node->depth;
    if (node->leaf != Node::kNoLeaf) report.leaf_score = node->leaf_score;
    // Where every move stays in the book, the position has no search of its own.
    if (!report.leaf_score && !report.lines.empty())
      report.depth = static_cast<int>(report.best().moves.size());
  }
  return report;
}

std::optional<std::filesystem::path> Shelf::file_for(const Rules& rules, const Position& position) const {
  if (Book::subject_of(*standard_rules(rules, position)) != file_subject_) return std::nullopt;
  return file_;
}

void Shelf::put(Book book) {
  const std::string subject = book.subject();
  books_[subject] = std::make_shared<Book>(std::move(book));
}

}  // namespace cornerstone::book
