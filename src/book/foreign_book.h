// Other programs' books, read as ours with the values that they have.
#pragma once

#include <filesystem>
#include <optional>

#include "book/book.h"
#include "book/foreign_format.h"

namespace cornerstone::book {

struct ForeignBook {
  std::filesystem::path file;
  const ForeignFormat* format;
  RulesPtr rules;

  // Empty unless it is a regular file that begins as some program's book does.
  static std::optional<ForeignBook> at(const std::filesystem::path& file);

  // These throw a bad-file Error that names the file and the cause.
  Book load() const;
  // Writes it as our book, sorting so many positions at a time. Returns how many it has in all, or nothing if
  // that file exists.
  std::optional<std::size_t> copy_to_new(const std::filesystem::path& book,
                                         std::size_t run_size = std::size_t{1} << 20) const;

 private:
  void read(const TakeNode& take) const;
};

// Null if no game's books are written in it.
const ForeignFormat* writable_format(std::string_view name, GameKind kind = nullptr);

}  // namespace cornerstone::book
