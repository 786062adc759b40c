// Discs that can never be flipped, which cap what the other side can win by.
#pragma once

#include <array>
#include <optional>

#include "games/reversi/search/board.h"

namespace cornerstone::reversi {

// For each kind of line, the squares from which 1, 2 and 4 steps toward the lower bits stay on the board.
inline constexpr std::array<std::array<Bitboard, 4>, 3> kRoomBelow = [] {
  std::array<std::array<Bitboard, 4>, 3> room{};
  for (int doubling = 0; doubling < 3; ++doubling) {
    for (int line = 0; line < 4; ++line) {
      for (Square square = 0; square < kSquares; ++square) {
        if (count(kRays[square].falling[line]) >= 1 << doubling) room[doubling][line] |= bit(square);
      }
    }
  }
  return room;
}();

// Where each kind of line ends. A disc there cannot be enclosed along it.
inline constexpr std::array<Bitboard, 4> kLineEnds = {kFileA | kFileH, kRank1 | kRank8, kEdges, kEdges};

CORNERSTONE_BEGIN_HOT

// The squares that could be enclosed along a kind of line: not at its end, and with an empty square on it.
inline Lanes exposed_squares(Bitboard empty, int first_line) {
  Lanes step = load_lanes(&kLineSteps[first_line]);
  Lanes open = in_every_lane(empty);
  for (const auto& room_by_line : kRoomBelow) {
    const Lanes room = load_lanes(&room_by_line[first_line]);
    open |= (open << step & room) | (open & room) >> step;
    step += step;
  }
  return open & ~load_lanes(&kLineEnds[first_line]);
}

// Some of the stable ones among `discs`: those that, along each line, are not exposed or touch a stable one.
// The search for more ends once there are `enough`.
inline Bitboard stable_discs(Bitboard discs, Bitboard empty, int enough = kSquares) {
  std::array<Bitboard, 4> exposed;
  for (int line = 0; line < 4; line += kLaneCount) store_lanes(&exposed[line], exposed_squares(empty, line));
  for (Bitboard stable = 0;;) {
    Lanes unsafe = in_every_lane(0);
    for (int line = 0; line < 4; line += kLaneCount) {
      const Lanes step = load_lanes(&kLineSteps[line]);
      unsafe |= load_lanes(&exposed[line]) & ~(in_every_lane(stable) << step | in_every_lane(stable) >> step);
    }
    const Bitboard grown = discs & ~union_of(unsafe);

    if (grown == stable || count(grown) >= enough) return grown;
    stable = grown;
  }
}

// The stability cutoff: an upper bound below the threshold, if the enemy's stable discs give one.
inline std::optional<int> stability_cutoff(Board board, int empties, int threshold) {
  // With many empty squares few discs are stable, so the count is only worth making against a high threshold.
  if (kBestMargin - 2 * count(board.enemy) + 2 * empties > threshold) return std::nullopt;
  const int cap =
      kBestMargin - 2 * count(stable_discs(board.enemy, board.empty(), (kBestMargin - threshold + 1) / 2));
  return cap < threshold ? std::optional(cap) : std::nullopt;
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
