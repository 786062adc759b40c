// Discs that can never be flipped, which cap what the other side can win by.
#pragma once

#include <array>
#include <optional>

#include "games/reversi/search/board.h"
#include "games/reversi/search/parameters.h"
#include "games/reversi/search/stable_edges.h"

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

// Along each kind of line, the squares that could be enclosed: not at its end, and with an empty one on it.
class Exposure {
 public:
  explicit Exposure(Bitboard empty) {
    for (int part = 0; part < kParts; ++part) {
      const int line = part * kLaneCount;
      Lanes step = load_lanes(&kLineSteps[line]);
      Lanes open = in_every_lane(empty);
      for (const auto& room_by_line : kRoomBelow) {
        const Lanes room = load_lanes(&room_by_line[line]);
        open |= (open << step & room) | (open & room) >> step;
        step += step;
      }
      exposed_[part] = open & ~load_lanes(&kLineEnds[line]);
    }
  }

  // Those of one side's discs that, along each line, are not exposed or touch one of its stable discs. Every
  // lane holds the same sets.
  Lanes sheltered(Lanes discs, Lanes stable) const {
    Lanes unsafe = in_every_lane(0);
    for (int part = 0; part < kParts; ++part) {
      const int line = part * kLaneCount;
      const Lanes step = load_lanes(&kLineSteps[line]);
      unsafe |= exposed_[part] & ~(stable << step | stable >> step);
    }
    return discs & ~union_in_every_lane(unsafe);
  }

 private:
  static constexpr int kParts = 4 / kLaneCount;

  Lanes exposed_[kParts];
};

// The discs whose stability spreads from the corners and the full lines, as a player would count them.
inline Bitboard stable_discs(Bitboard discs, Bitboard empty) {
  const Exposure exposure(empty);
  for (Bitboard stable = 0;;) {
    const Bitboard grown = first_lane(exposure.sheltered(in_every_lane(discs), in_every_lane(stable)));
    if (grown == stable) return stable;
    stable = grown;
  }
}

class StabilityCutoff {
 public:
  // Most of the stable ones among `discs`. A fixed number of rounds leaves no branch to mispredict.
  Bitboard stable_among(Bitboard discs, Bitboard empty) const {
    const Exposure exposure(empty);
    const Lanes on_edges = in_every_lane(edges_.among(discs, empty));
    Lanes stable = on_edges;
    for (int round = 0; round < kRounds; ++round)
      stable = on_edges | exposure.sheltered(in_every_lane(discs), stable);
    return first_lane(stable);
  }

  // An upper bound below the threshold, if the enemy's stable discs give one.
  std::optional<int> cap(Board board, int empties, int threshold) const {
    // Many of those discs are not stable, so they are counted only if there are enough to spare.
    if (kBestMargin - 2 * (count(board.enemy) - empties - kDiscsToSpare) > threshold) return std::nullopt;
    const int most = kBestMargin - 2 * count(stable_among(board.enemy, board.empty()));
    return most < threshold ? std::optional(most) : std::nullopt;
  }

 private:
  static constexpr int kRounds = 4;

  const StableEdges& edges_ = StableEdges::table();
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
