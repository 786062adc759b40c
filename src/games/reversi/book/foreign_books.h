// The books of Edax and Egaroucid. Both keep little-endian bitboards with the mover first, and whole discs.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <span>

#include "base/error.h"
#include "book/book.h"
#include "book/foreign_format.h"

namespace cornerstone::reversi {

std::span<const book::ForeignFormat> foreign_formats();

void read_edax_book(std::istream& file, const book::TakeNode& take);
void write_edax_book(const book::Book& book, const book::TakeBytes& write);
void read_egaroucid_book(std::istream& file, const book::TakeNode& take);

// A move as both programs number it: a square, 64 for a pass, and more for none. A score that no game can
// have also stands for none.
struct ForeignMove {
  std::int8_t score;
  std::uint8_t square;

  bool is_given() const { return square <= kSquares && score >= -kSquares && score <= kSquares; }
  Move move() const { return square == kSquares ? Move::pass() : Move::at(square); }
};

// Reads a file's fields in turn, and turns its positions into nodes. Its methods throw a bad-file Error.
class ForeignReader {
 public:
  explicit ForeignReader(std::istream& file) : file_(file) {}

  template <class Field>
  Field next() {
    Field field{};
    if (file_.rdbuf()->sgetn(reinterpret_cast<char*>(&field), sizeof field) != sizeof field)
      throw Error(ErrorCode::bad_file, "it is cut short");
    return field;
  }
  void require_version(int version);
  Position next_position();
  void require_end() const;

  const Rules& rules() const { return *rules_; }
  // Of a position that is not over. With no leaf, its value is not backed up from any move.
  book::Node node_of(const Position& position, int value, int level, std::optional<ForeignMove> leaf) const;
  [[noreturn]] void refuse_position() const;

 private:
  std::istream& file_;
  RulesPtr rules_ = standard_rules();
  std::uint64_t positions_ = 0;

  static RulesPtr standard_rules();
};

}  // namespace cornerstone::reversi
