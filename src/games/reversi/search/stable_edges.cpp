#include "games/reversi/search/stable_edges.h"

#include "games/reversi/discs.h"

namespace cornerstone::reversi {

const StableEdges& StableEdges::table() {
  static const StableEdges edges;
  return edges;
}

// Either side may take any empty square, since the rest of the board may make that move legal.
StableEdges::StableEdges() {
  for (Bitboard empty = 0; empty <= kRank1; ++empty) {
    for (Bitboard own = 0; own <= kRank1; ++own) {
      if ((own & empty) != 0) continue;
      const Bitboard enemy = kRank1 ^ own ^ empty;
      Bitboard stable = own;
      for (const Square square : SquaresOf(empty)) {
        const Bitboard rest = empty ^ bit(square);
        stable &= on_edge(own | bit(square) | flips_of(own, enemy, square), rest) &
                  on_edge(own ^ flips_of(enemy, own, square), rest);
      }
      stable_[empty][own] = static_cast<std::uint8_t>(stable);
    }
  }
  for (Bitboard squares = 0; squares <= kRank1; ++squares) {
    for (const int rank : BitsOf(squares)) as_file_a_[squares] |= bit(square_at(0, rank));
  }
}

}  // namespace cornerstone::reversi
