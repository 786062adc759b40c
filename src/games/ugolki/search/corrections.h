// Correction history. A move changes little of the board, so what the search finds wrong with the net's view
// of one army, or of one half of the board, mostly holds in the many other positions that share it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "base/random.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/parameters.h"
#include "simd/hot.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Corrections {
 public:
  // What to add to the static score of the side to move.
  int of(const Position& position) const {
    const Slots slots = slots_of(position);
    int sum = 0;
    for (int part = 0; part < kParts; ++part) sum += tables_[part][slots[part]];
    return sum / kGrain;
  }

  // A search has found that side better off than its corrected score by so much.
  void learn(const Position& position, int residual, int depth) {
    const int weight = kBonusBase + std::min(depth, kDeepestBonus);
    const int bonus = std::clamp(residual, -kLargestResidual, kLargestResidual) * weight;
    const Slots slots = slots_of(position);
    const std::array rates = {kMoverRate, kWaiterRate, kHalfRate, kHalfRate};
    const int largest = kLargestCorrection * kGrain;
    for (int part = 0; part < kParts; ++part) {
      std::int16_t& entry = tables_[part][slots[part]];
      const int change = bonus * rates[part] / 16 - entry * kCorrectionDecay / 256;
      entry = static_cast<std::int16_t>(std::clamp(entry + change, -largest, largest));
    }
  }

 private:
  static constexpr int kGrain = 64, kBits = 14, kParts = 4;
  using Slots = std::array<std::size_t, kParts>;

  static std::size_t slot_of(Bitboard contents) { return contents * kGoldenStep >> (64 - kBits); }

  static Slots slots_of(const Position& position) {
    const auto half = [&](Bitboard squares) {
      return slot_of((position.mover & squares) + std::rotl(position.waiting & squares, 29) * 5);
    };
    return {slot_of(position.mover), slot_of(position.waiting), half(kBelowDiagonal[7]),
            half(~kBelowDiagonal[8])};
  }

  std::array<std::array<std::int16_t, 1 << kBits>, kParts> tables_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
