// Where chains of jumps lead.
//
// A jump keeps the parity of a man's file and rank. So men of the four different parities, a squad, can
// flood one bitboard together without their chains mixing, and each lane of a register takes a squad.
#pragma once

#include <array>

#include "games/ugolki/board.h"
#include "simd/vectors.h"

namespace cornerstone::ugolki {

// The 16 squares that jumps could ever lead to from this one, itself included.
constexpr Bitboard same_parity(Square square) { return Bitboard{0x0055005500550055} << (square & 9); }

CORNERSTONE_BEGIN_HOT

// `Sets` is Bitboard or Lanes.
template <class Sets>
class Jumps {
 public:
  explicit Jumps(Sets occupied)
      : up_(~occupied & occupied << 8),
        down_(~occupied & occupied >> 8),
        right_(~occupied & occupied << 1 & ~(kFileA | kFileA << 1)),
        left_(~occupied & occupied >> 1 & ~(kFileH | kFileH >> 1)) {}

  Sets one_from(Sets starts) const {
    return (starts << 16 & up_) | (starts >> 16 & down_) | (starts << 2 & right_) | (starts >> 2 & left_);
  }

  // Every square that a chain of one or more jumps lands on.
  Sets chains_from(Sets starts) const {
    // Most chains are short, and two jumps too many cost less than a mispredicted branch.
    Sets landings = one_from(starts);
    landings |= one_from(landings);
    while (true) {
      const Sets further = one_from(landings) & ~landings;
      if (!any_square(further)) return landings;
      landings |= further;
      landings |= one_from(landings);
    }
  }

 private:
  static bool any_square(Sets sets) {
    if constexpr (sizeof(Sets) == sizeof(Bitboard)) {
      return sets != 0;
    } else {
      return any(sets);
    }
  }

  Sets up_, down_, right_, left_;  // where a jump in that direction may land
};

// An army, split into squads.
struct Squads {
  explicit Squads(Bitboard men) {
    while (men != 0) {
      Bitboard squad = 0;
      for (const Square parity : {0, 1, 8, 9}) {
        const Bitboard alike = men & same_parity(parity);
        squad |= alike & (0 - alike);
      }
      members[size++] = squad;
      men ^= squad;
    }
  }

  std::array<Bitboard, kMaxMen> members{};  // zero past `size`, so that whole registers can be loaded
  int size = 0;
};

// Where one man can go, by a step or a chain, if no rule bars it.
inline Bitboard reach_of(Square from, Bitboard occupied) {
  return Jumps<Bitboard>(occupied).chains_from(bit(from)) | (beside(bit(from)) & ~occupied);
}

// Calls `on_landing` for each square that a shortest chain between the move's ends lands on, in order.
template <class OnLanding>
void follow_chain(Move move, Bitboard occupied, OnLanding on_landing) {
  constexpr int kMostLandings = 16;
  // Jumps can be retraced, so spread out from the end, then walk from the start through ever nearer rings.
  const Jumps<Bitboard> jumps(occupied ^ bit(move.from));
  std::array<Bitboard, kMostLandings + 1> rings = {bit(move.to)};
  int size = 0;
  for (Bitboard seen = rings[0]; rings[size] != 0 && !has(seen, move.from); seen |= rings[++size])
    rings[size + 1] = jumps.one_from(rings[size]) & ~seen;
  for (Square square = move.from; size > 0; on_landing(square))
    square = lowest(jumps.one_from(bit(square)) & rings[--size]);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
