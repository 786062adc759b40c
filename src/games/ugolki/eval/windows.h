// The 3x3 windows whose contents the net looks up. They show bridges and ladders at once, which the hidden
// units can only approximate.
#pragma once

#include <array>
#include <cstdint>

#include "games/ugolki/board.h"
#include "simd/hot.h"

namespace cornerstone::ugolki {

constexpr int kWindows = 30;            // of the 36, all but those by the two corners that nobody visits
constexpr int kWindowContents = 19683;  // each square is a ternary digit, which is 0 if it is empty

// Each window's contents as a number, padded to whole vectors.
struct alignas(64) WindowCodes : std::array<std::uint16_t, 32> {};

// What an own man on each square adds to the codes.
constexpr std::array<WindowCodes, kSquares> kWindowDigits = [] {
  constexpr int kSide = 3, kPlaces = 6, kFarthestFromDiagonal = 3;
  std::array<WindowCodes, kSquares> digits{};
  int window = 0;
  for (int place = 0; place < kPlaces * kPlaces; ++place) {
    const int rank = place / kPlaces, file = place % kPlaces;
    if (rank - file > kFarthestFromDiagonal || file - rank > kFarthestFromDiagonal) continue;
    int digit = 1;
    for (int i = 0; i < kSide * kSide; ++i) {
      digits[8 * (rank + i / kSide) + file + i % kSide][window] = static_cast<std::uint16_t>(digit);
      digit *= 3;
    }
    ++window;
  }
  return digits;
}();

constexpr int kOwnDigit = 1;
constexpr int kEnemyDigit = 2;

CORNERSTONE_BEGIN_HOT

// Puts a man on a square, as the judged side sees it. A negative digit takes him off.
inline void add_digit(WindowCodes& codes, Square square, int digit) {
  const WindowCodes& digits = kWindowDigits[square];
  const auto factor = static_cast<std::uint16_t>(digit);
  for (std::size_t i = 0; i < codes.size(); ++i)
    codes[i] = static_cast<std::uint16_t>(codes[i] + factor * digits[i]);
}

CORNERSTONE_END_HOT

}  // namespace cornerstone::ugolki
