#include "core/notation.h"

#include "base/square.h"

namespace cornerstone {

std::string move_text(Move move) {
  if (move.is_pass()) return "pass";
  return move.from == move.to ? square_name(move.to) : square_name(move.from) + square_name(move.to);
}

std::string moves_text(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) text.append(text.empty() ? "" : " ").append(move_text(move));
  return text;
}

std::string ranks_text(Bitboard first, char first_letter, Bitboard second, char second_letter) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const Square square = square_at(file, rank);
      if (has(first | second, square)) {
        text += has(first, square) ? first_letter : second_letter;
      } else if (file > 0 && is_digit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (rank > 0) text += '/';
  }
  return text;
}

std::size_t pass_length(std::string_view text) {
  const auto spelling_at = [](std::string_view part) -> std::size_t {
    for (const std::string_view spelling : {"pass", "pa", "ps", "--", "0000"}) {
      if (same_ignoring_case(part.substr(0, spelling.size()), spelling)) return spelling.size();
    }
    return 0;
  };
  const std::size_t size = parse_square(text.substr(0, 2)) ? 0 : spelling_at(text);
  const std::string_view rest = text.substr(size);
  const bool goes_on = size > 0 && !rest.empty() && is_letter(rest[0]);
  return goes_on && !parse_square(rest.substr(0, 2)) && spelling_at(rest) == 0 ? 0 : size;
}

}  // namespace cornerstone
