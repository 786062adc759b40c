// Labelled positions.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

inline std::string bytes_of_samples(std::span<const Sample> samples) {
  return {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()};
}

inline void append_samples(std::vector<Sample>& samples, std::string_view bytes) {
  const std::size_t before = samples.size(), added = bytes.size() / sizeof(Sample);
  samples.resize(before + added);
  bytes.copy(reinterpret_cast<char*>(samples.data() + before), added * sizeof(Sample));
}

// Takes out the last games of the `fresh` samples at the end. No fit then sees them, or their neighbours in a
// game.
inline std::vector<Sample> hold_out(std::vector<Sample>& samples, std::size_t fresh) {
  constexpr std::size_t kHeldOutShare = 25;
  std::vector<Sample> held_out(samples.end() - static_cast<std::ptrdiff_t>(fresh / kHeldOutShare),
                               samples.end());
  samples.resize(samples.size() - held_out.size());
  return held_out;
}

}  // namespace cornerstone::train
