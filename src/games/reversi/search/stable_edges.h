// Only a move on an edge can flip that edge's discs, so a table knows which of them are stable.
#pragma once

#include <array>
#include <cstdint>

#include "base/bitboard.h"

namespace cornerstone::reversi {

// The squares of file a, as the low byte.
constexpr Bitboard file_a_as_rank(Bitboard squares) { return (squares & kFileA) * 0x0102040810204080 >> 56; }

class StableEdges {
 public:
  // Built when it is first asked for.
  static const StableEdges& table();

  // Those of one side's discs on the edges that no order of moves there could flip.
  Bitboard among(Bitboard discs, Bitboard empty) const {
    return on_edge(discs, empty) | on_edge(discs >> 56, empty >> 56) << 56 |
           as_file_a_[on_edge(file_a_as_rank(discs), file_a_as_rank(empty))] |
           as_file_a_[on_edge(file_a_as_rank(discs >> 7), file_a_as_rank(empty >> 7))] << 7;
  }

 private:
  StableEdges();

  Bitboard on_edge(Bitboard discs, Bitboard empty) const { return stable_[empty & kRank1][discs & kRank1]; }

  // The empty squares come first, since an endgame meets few sets of them.
  std::array<std::array<std::uint8_t, 256>, 256> stable_{};
  std::array<Bitboard, 256> as_file_a_{};
};

}  // namespace cornerstone::reversi
