// The 3x3 windows whose contents the net looks up. They show bridges and ladders at once, which the hidden
// units can only approximate.
#pragma once

#include <array>
#include <cstdint>

#include "games/ugolki/board.h"

namespace cornerstone::ugolki {

constexpr int kWindows = 30;            // of the 36, all but those by the two corners that nobody visits
constexpr int kWindowContents = 19683;  // a square is a digit: 0 if empty, 1 for an own man, 2 for an enemy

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
    for (int i = 0, digit = 1; i < kSide * kSide; ++i, digit *= 3) {
      digits[8 * (rank + i / kSide) + file + i % kSide][window] = static_cast<std::uint16_t>(digit);
    }
    ++window;
  }
  return digits;
}();

}  // namespace cornerstone::ugolki
