// Ugolki's settings, and the geometry of its board.
#pragma once

#include <optional>

#include "core/position.h"

namespace cornerstone::ugolki {

struct Settings {
  int men = 9;
  bool rule40 = true;
  Side first = Side::white;
  std::optional<int> move_limit;
  bool mirroring = true;
};

constexpr int kMaxMen = 12;
constexpr int kMovesToLeaveHome = 40;
constexpr int kMirrorBanPly = 21;  // the second player is about to make the 11th move

// A position's own army, not the settings, fixes its homes.
constexpr int army_size(const Position& position) { return count(position.mover); }

// Likewise the parity of its ply count says who moved first.
constexpr Side first_player(const Position& position) {
  return position.ply % 2 == 0 ? position.turn : opposite(position.turn);
}

constexpr int moves_made(const Position& position, Side side) {
  return (position.ply + (side == first_player(position) ? 1 : 0)) / 2;
}

// Squares as a side sees them: it runs from a1 to h8. Applying it twice undoes it.
constexpr Square seen_by(Side side, Square square) { return side == Side::white ? square : 63 - square; }
constexpr Bitboard set_seen_by(Side side, Bitboard set) { return side == Side::white ? set : half_turn(set); }

constexpr Bitboard home_of(Side side, int men) { return set_seen_by(side, men == 9 ? 0x070707 : 0x0f0f0f); }
constexpr Bitboard target_of(Side side, int men) { return home_of(opposite(side), men); }

constexpr Bitboard men_at_home(const Position& position, Side side) {
  return position.men(side) & home_of(side, army_size(position));
}

constexpr int steps_to_far_corner(Side side, Square square) {
  return 14 - file_of(seen_by(side, square)) - rank_of(seen_by(side, square));
}

constexpr int total_steps_to_far_corner(Side side, Bitboard men) {
  int steps = 0;
  for (const Square man : SquaresOf(men)) steps += steps_to_far_corner(side, man);
  return steps;
}

// Negative for a move backward.
constexpr int squares_gained(Side side, Move move) {
  return move.is_pass() ? 0 : steps_to_far_corner(side, move.from) - steps_to_far_corner(side, move.to);
}

constexpr bool is_step(Move move) { return !move.is_pass() && has(beside(bit(move.from)), move.to); }

}  // namespace cornerstone::ugolki
