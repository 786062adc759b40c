// What `book build` and `book import` share: a builder whose book is saved as it grows.
#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <optional>
#include <string>

#include "base/stopwatch.h"
#include "book/builder.h"
#include "cli/record_source.h"

namespace cornerstone::cli {

struct BookJobFlags {
  std::filesystem::path file;
  Limits limits;
  int threads = 1;
  int plies = book::kUsualPlies;
  std::string weights_file;
  bool takes_built_in = false;

  void add_to(CLI::App& command);
};

// Throws a bad-file Error, also if the flags name other rules than the book's.
book::Book book_in(const std::filesystem::path& file, const RecordFlags& flags);
// The same for a book that is to be written, whose file need not exist.
std::optional<book::Book> saved_book(const std::filesystem::path& file, const RecordFlags& flags);

// Those that the flags name, or else the book's, which are null if there is none, or else the default game's.
RulesPtr rules_for_book(const RecordFlags& flags, const RulesPtr& of_book);

// The last lines of each subcommand that writes a book.
void print_size(std::size_t positions, const std::filesystem::path& file);

class BookJob {
 public:
  BookJob(const BookJobFlags& flags, const book::Book& book);

  book::Builder& builder() { return builder_; }
  std::size_t size() const { return builder_.book().nodes().size(); }

  // Saves, and tells how far the work is, unless it has just done so.
  void checkpoint();
  // Saves, and prints the result.
  void finish();

 private:
  std::filesystem::path file_;
  book::Builder builder_;
  Stopwatch since_saved_;
};

}  // namespace cornerstone::cli
