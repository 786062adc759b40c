// The words of pasted text, told apart by their shape alone. Marks only part them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cornerstone::records {

struct Token {
  enum class Kind : std::uint8_t {
    move,  // squares and nothing else, as in "f5d6", "b3-d3" or "Wcc4"
    slip,  // meant as a move, however it is mistyped
    pass,
    number,
    comment,  // with its brackets
    word,
  };

  Kind kind;
  std::string_view text;
  std::size_t squares = 0;

  const char* end() const { return text.data() + text.size(); }
};

// Up to any remark. A comment starts with one of the `brackets`, and a link is one word.
std::vector<Token> tokens_of(std::string_view text, std::string_view brackets = "{");

// Of the comment that the text starts with. It runs to the end if it is never closed.
std::size_t comment_size(std::string_view text);

// These two are for every line of a long file, where `squares_in` and `find_first_of` are slow.
bool has_adjacent_squares(std::string_view text);
bool holds_any(std::string_view text, std::string_view characters);

std::size_t squares_in(std::string_view text);

// "#1" is a number.
bool starts_remark(std::string_view text);

}  // namespace cornerstone::records
