// Ugolki's settings, and the geometry of its board.
#pragma once

#include <optional>

#include "games/ugolki/layout.h"

namespace cornerstone::ugolki {

constexpr int kUsualDeadline = 40;
constexpr int kMirrorBanPly = 21;  // the second player is about to make the 11th move

// Who loses by rule 40: the first to overstay, or he who has more men at home once both have had their moves.
enum class Overstay { first, count };

struct Settings {
  const Layout* layout = kLayouts.data();  // of a new game
  bool rule40 = true;
  Side first = Side::white;
  std::optional<int> move_limit;
  bool mirroring = true;
  int deadline = kUsualDeadline;  // the move by which rule 40 has a side leave home
  Overstay overstay = Overstay::first;
};

// A position that has been set up may have another army than the settings, and then that fixes its homes.
constexpr const Layout& layout_of(const Settings& settings, const Position& position) {
  return settings.layout->men() == count(position.mover) ? *settings.layout : implied_layout(position);
}

// Likewise the parity of its ply count says who moved first.
constexpr Side first_player(const Position& position) {
  return position.ply % 2 == 0 ? position.turn : opposite(position.turn);
}

constexpr int moves_made(const Position& position, Side side) {
  return (position.ply + (side == first_player(position) ? 1 : 0)) / 2;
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
