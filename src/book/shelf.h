// The books that an engine reads: the built-in ones, except where others have been put in their place.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "book/book.h"
#include "search/request.h"

namespace cornerstone::book {

// Copies are cheap, and share their books.
class Shelf {
 public:
  Shelf() = default;
  // Throws a bad-file Error.
  explicit Shelf(const std::filesystem::path& file);

  // It is empty if there is none for these rules.
  std::shared_ptr<const Book> book_for(const Rules& rules, const Position& position) const;
  // The book's moves, or only those of them that are given, as a search would report them. There may be none.
  Report report(const Rules& rules, const Position& position, std::span<const Move> only_moves = {}) const;

  // Where that book was read from, unless it is built in.
  std::optional<std::filesystem::path> file_for(const Rules& rules, const Position& position) const;
  // What the file's book is for. Empty if there is no file.
  const std::string& file_subject() const { return file_subject_; }

  // In place of the one for the same rules.
  void put(Book book);

 private:
  std::map<std::string, std::shared_ptr<const Book>> books_;  // by subject
  std::filesystem::path file_;
  std::string file_subject_;
};

}  // namespace cornerstone::book
