// Correction history. A move changes little of the board, so what the search finds wrong with the net's view
// of one army, of one half of the board or of one move, mostly holds in the many other positions that share
// it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "base/random.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/history.h"
#include "games/ugolki/search/parameters.h"
#include "simd/hot.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Corrections {
 public:
  // What to add to the static score of the side to move, in the position that this move has led to.
  int of(const Position& position, Move move) const {
    const Slots slots = slots_of(position);
    int sum = moves_.at(position.turn, move);
    for (int part = 0; part < kParts; ++part) sum += tables_[part][slots[part]];
    return sum / kGrain + kTempo;
  }

  // A search has found that side better off than its corrected score by so much.
  void learn(const Position& position, Move move, int residual, int depth) {
    const int weight = kBonusBase + std::min(depth, kDeepestBonus);
    const int bonus = std::clamp(residual, -kLargestResidual, kLargestResidual) * weight;
    const Slots slots = slots_of(position);
    const std::array rates = {kMoverRate, kWaiterRate, kHalfRate, kHalfRate};
    const int largest = kLargestCorrection * kGrain;
    const auto adjust = [&](std::int16_t& entry, int rate) {
      const int change = bonus * rate / 16 - entry * kCorrectionDecay / 256;
      entry = static_cast<std::int16_t>(std::clamp(entry + change, -largest, largest));
    };
    for (int part = 0; part < kParts; ++part) adjust(tables_[part][slots[part]], rates[part]);
    adjust(moves_.at(position.turn, move), kMoveRate);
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
  MoveTable moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
