// Nets as version 1 of the weights file holds them: with narrower rows, each side's moves read in blocks in
// place of the access patterns, and no squaring.
#pragma once

#include <array>
#include <cstdint>

#include "games/reversi/eval/net.h"

namespace cornerstone::reversi::version_1 {

constexpr int kRowWidth = 32;
constexpr int kInputs = kViews * kRowWidth;
constexpr int kRows = row_layout::kAccess;

// Which of today's inputs takes the place of one of these.
constexpr int new_input(int input) { return input / kRowWidth * reversi::kRowWidth + input % kRowWidth; }

struct Head {
  std::array<std::array<std::array<std::int8_t, 4>, kHidden>, kInputs / 4> weights;
  std::array<std::int16_t, kHidden> biases;
  std::array<std::int16_t, kHidden> output_weights;
};

struct Net {
  std::array<std::array<std::int8_t, kRowWidth>, kRows> rows;
  std::array<Head, kHeads> heads;
  Sigmas sigmas;
};
static_assert(sizeof(Net) == 4'882'176);

// The result judges every position as the old net did. It must start as zeros.
void upgrade(reversi::Net& net, const Net& old);

// The plain evaluator of such a net, once upgraded. It reads the board afresh. One side must have a move.
Judgement judge(const reversi::Net& net, Bitboard own, Bitboard enemy);

}  // namespace cornerstone::reversi::version_1
