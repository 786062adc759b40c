// Ugolki's trained evaluation: one hidden layer of squared rectifiers, a linear path, and a table for each
// window.
//
// It judges the position after a move, for the side that made it, on a board turned so that this side runs
// from a1 to h8. The output is the moves that the enemy still needs, less the side's own.
#pragma once

#include <array>
#include <cstdint>

#include "games/ugolki/eval/phases.h"
#include "games/ugolki/eval/windows.h"
#include "search/volatility.h"

namespace cornerstone::ugolki {

struct Net {
  static constexpr int kOwnMen = 0;
  static constexpr int kEnemyMen = kSquares;
  // One phase of each kind is on, so they also serve as the bias.
  static constexpr int kDeadlinePhases = 2 * kSquares;
  static constexpr int kLimitPhases = kDeadlinePhases + kToDeadline.size();
  static constexpr int kInputs = kLimitPhases + kToLimit.size();
  static constexpr int kMostInputsOn = 2 * kMaxMen + 2;
  static constexpr int kHidden = 256;

  // A unit adds output * (max(sum, 0)^2 >> 15). Each is scaled so that no position overflows its 16-bit sum.
  static constexpr int kOneMove = 1 << 19;

  struct alignas(64) Layer : std::array<std::int16_t, kHidden> {};

  using Windows = std::array<std::array<std::int8_t, kWindowContents>, kWindows>;  // in hundredths of a move

  struct Head {
    Layer output;
    std::array<std::int32_t, kInputs> direct;
  };

  static constexpr int kOneNat = 1 << 17;  // in the volatility's head

  std::array<Layer, kInputs> hidden;
  Head lead;
  Windows windows;
  Head volatility;  // gives its logarithm
};

}  // namespace cornerstone::ugolki
