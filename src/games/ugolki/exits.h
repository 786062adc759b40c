// How hard it is for a man to leave home.
#pragma once

#include "games/ugolki/jumps.h"

namespace cornerstone::ugolki {

constexpr int kWalledIn = 8;  // more moves than any way out takes

// If the enemy stands still. The man may count on his own men to make way, but not to serve as bridges.
inline int moves_to_leave(Square man, Bitboard home, Bitboard enemy) {
  const Jumps<Bitboard> jumps(enemy);
  int moves = 0;
  for (Bitboard reach = bit(man); (reach & ~home) == 0 && moves < kWalledIn; ++moves)
    reach |= (beside(reach) & ~enemy) | jumps.chains_from(reach);
  return moves;
}

}  // namespace cornerstone::ugolki
