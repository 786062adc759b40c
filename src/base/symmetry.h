// The eight ways to turn and mirror the board.
#pragma once

#include "base/bitboard.h"

namespace cornerstone {

// Any number picks one, by its three lowest bits. Zero changes nothing.
using Symmetry = unsigned;

constexpr Symmetry kSymmetries = 8;
constexpr Symmetry kHalfTurn = 3;
constexpr Symmetry kTransposition = 4;

constexpr Bitboard image_of(Bitboard set, Symmetry symmetry) {
  set = (symmetry & 1) != 0 ? mirror_ranks(set) : set;
  set = (symmetry & 2) != 0 ? mirror_files(set) : set;
  return (symmetry & kTransposition) != 0 ? transpose(set) : set;
}

// The one that undoes it.
constexpr Symmetry inverse_of(Symmetry symmetry) {
  const bool is_quarter_turn = symmetry % kSymmetries == 5 || symmetry % kSymmetries == 6;
  return is_quarter_turn ? symmetry ^ 3 : symmetry;
}

}  // namespace cornerstone
