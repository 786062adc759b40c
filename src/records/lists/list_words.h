// The words of a move list, and where moves start among other text.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/text.h"

namespace cornerstone::records {

constexpr bool is_separator(char c) {
  return is_space(c) || c == ',' || c == ';' || c == '|' || c == '"' || c == '`' || c == '\'';
}

inline bool starts_remark(std::string_view text) {
  return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

// The next word, or a comment in braces. Moves are parted from text that is glued to them. Empty at the end.
std::string_view take_word(std::string_view& text);

// Takes the next word if it is squares and nothing else, as nearly all are. It is much quicker than
// `take_word`.
std::string_view take_plain_move(std::string_view& text);

// Whether a word was meant as a move, however it is mistyped. Taking a typo for a name would cut a game
// short.
bool is_meant_as_move(std::string_view word);

// Whether this text between two moves only parts them, or says whose the second is.
bool is_filler(std::string_view text);

struct MoveCount {
  std::size_t words = 0;    // meant as moves, passes aside
  std::size_t squares = 0;  // that those words start with, or at least the two that they hold together
  std::size_t others = 0;
  const char* first = nullptr;
};

// Up to any remark. It stops when it has so many squares.
MoveCount count_moves(std::string_view text, std::size_t enough = 3);

}  // namespace cornerstone::records
