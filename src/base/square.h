// Squares in a1-h8 notation.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/bitboard.h"

namespace cornerstone {

inline std::string square_name(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

// Accepts either letter case.
constexpr std::optional<Square> parse_square(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int file = text[0] >= 'a' ? text[0] - 'a' : text[0] - 'A';
  const int rank = text[1] - '1';
  if (!on_board(file, rank)) return std::nullopt;
  return square_at(file, rank);
}

}  // namespace cornerstone
