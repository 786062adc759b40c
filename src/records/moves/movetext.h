// The moves and comments of a game as they were written, before it is known which game they are of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::records {

// A word such as "12.f5!?" taken apart. Any part may be missing.
struct WordParts {
  std::string_view number;
  std::string_view dots;  // after the number; more than one says that the first player's move is elsewhere
  std::string_view move;
  std::string_view marks;
};

WordParts parts_of(std::string_view word);

class Movetext {
 public:
  struct Item {
    std::size_t line;
    std::uint32_t start;
    std::uint32_t size;
    bool is_comment;
  };

  // Also takes the dashes of a move typed with spaces, as in "b3 - d3".
  void add_move(std::string_view word, std::size_t line);
  void add_comment(std::string_view text) { add(text, 0, true); }
  void append(const Movetext& more);

  const std::vector<Item>& items() const { return items_; }
  std::string_view text_of(const Item& item) const { return {text_.data() + item.start, item.size}; }
  // Empty if there is none.
  std::string_view first_move() const;

 private:
  void add(std::string_view text, std::size_t line, bool is_comment);

  std::string text_;
  std::vector<Item> items_;
  bool after_square_ = false;
  bool after_dash_ = false;
};

}  // namespace cornerstone::records
