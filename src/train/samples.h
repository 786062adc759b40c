// Labelled positions.
#pragma once

#include <cstdint>

#include "core/position.h"

namespace cornerstone::train {

// A labelled position, as it lies in a file.
struct Sample {
  Bitboard mover = 0;
  Bitboard waiting = 0;
  std::int16_t score = 0;  // for the side to move, in hundredths
  std::uint16_t ply = 0;
  Side turn = Side::white;
  std::uint8_t detail = 0;  // these two are for the game's own use
  std::uint16_t more_detail = 0;

  static Sample of(const Position& position, int score, std::uint8_t detail = 0) {
    return {position.mover,
            position.waiting,
            static_cast<std::int16_t>(score),
            static_cast<std::uint16_t>(position.ply),
            position.turn,
            detail};
  }
  Position position() const { return {mover, waiting, ply, turn}; }
};
static_assert(sizeof(Sample) == 24);

}  // namespace cornerstone::train
