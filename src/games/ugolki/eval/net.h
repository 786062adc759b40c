// Ugolki's trained evaluation: one hidden layer of squared rectifiers, a linear path, and a table for each
// window.
//
// It judges the position after a move, for the side that made it, on a board turned so that this side runs
// from a1 to h8. The output is the moves that the enemy still needs, less the side's own.
#pragma once

#include <array>
#include <cstdint>

#include "games/ugolki/eval/windows.h"

namespace cornerstone::ugolki {

// A position's phase says how near rule 40's deadline is, and whether the first player, who meets it first,
// is to move.
constexpr std::array<int, 9> kPliesLeftAtPhases = {64, 48, 36, 28, 20, 14, 8, 4, 1};
constexpr int kPhaseCount = 2 * (kPliesLeftAtPhases.size() + 2);

// A deadline that is farther off than the usual one ever is counts as none.
constexpr int kMostPliesLeft = 2 * kUsualDeadline;

constexpr int phase_of(int ply, int deadline_ply) {
  const int plies_left = deadline_ply - ply;
  int steps = 0;
  for (const int plies : kPliesLeftAtPhases) steps += plies_left < plies ? 1 : 0;
  return (plies_left <= kMostPliesLeft ? 2 * steps : kPhaseCount - 2) + ply % 2;
}

struct Net {
  static constexpr int kOwnMen = 0;
  static constexpr int kEnemyMen = kSquares;
  static constexpr int kPhases = 2 * kSquares;  // exactly one is on, so they also serve as the bias
  static constexpr int kInputs = kPhases + kPhaseCount;
  static constexpr int kHidden = 256;

  // A unit adds output * (max(sum, 0)^2 >> 15). Each is scaled so that no position overflows its 16-bit sum.
  static constexpr int kOneMove = 1 << 19;

  struct alignas(64) Layer : std::array<std::int16_t, kHidden> {};

  std::array<Layer, kInputs> hidden;
  Layer output;
  std::array<std::int32_t, kInputs> direct;
  std::array<std::array<std::int8_t, kWindowContents>, kWindows> windows;  // in hundredths of a move
};

}  // namespace cornerstone::ugolki
