// Solves the last few empty squares, where any bookkeeping would cost more than it saves.
#pragma once

#include <algorithm>
#include <array>

#include "eval/reversi/features.h"
#include "search/reversi/stability.h"

namespace cornerstone::reversi {

// The discs turned along one line of eight that has no other empty square, by place and by the mover's discs.
inline constexpr auto kTurnedOnFullLine = [] {
  std::array<std::array<std::uint8_t, 256>, 8> table{};
  for (int place = 0; place < 8; ++place) {
    for (Bitboard own = 0; own < 256; ++own) {
      const Bitboard above = own >> (place + 1), below = own & (bit(place) - 1);
      table[place][own] = static_cast<std::uint8_t>((above != 0 ? lowest(above) : 0) +
                                                    (below != 0 ? place - 1 - highest(below) : 0));
    }
  }
  return table;
}();

struct alignas(32) Surroundings {
  std::array<Bitboard, 2> diagonals;
  Bitboard neighbours;
  Bitboard quadrant;
};

inline constexpr std::array<Surroundings, kSquares> kSurroundings = [] {
  std::array<Surroundings, kSquares> table{};
  for (Square square = 0; square < kSquares; ++square) {
    const Rays& rays = kRays[square];
    table[square] = {{rays.rising[2] | rays.falling[2], rays.rising[3] | rays.falling[3]},
                     around(bit(square))};
    for (const Bitboard quadrant : kQuadrants) table[square].quadrant |= has(quadrant, square) ? quadrant : 0;
  }
  return table;
}();

CORNERSTONE_BEGIN_HOT

// The quadrants with an odd number of empty squares. Playing there first tends to win their last move.
inline Bitboard odd_quadrants(Bitboard empty) {
  Bitboard odd = 0;
  for (const Bitboard quadrant : kQuadrants) odd |= count(empty & quadrant) % 2 != 0 ? quadrant : 0;
  return odd;
}

// How many discs `own` turns by playing on the only empty square.
inline int count_last_turned(Bitboard own, Square square) {
  constexpr Bitboard kFileToTopRank = 0x0102040810204080;
  const int file = file_of(square), rank = rank_of(square);
  const auto& by_file = kTurnedOnFullLine[file];
  return by_file[own >> 8 * rank & 0xff] +
         kTurnedOnFullLine[rank][(own >> file & kFileA) * kFileToTopRank >> 56] +
         by_file[(own & kSurroundings[square].diagonals[0]) * kFileA >> 56] +
         by_file[(own & kSurroundings[square].diagonals[1]) * kFileA >> 56];
}

// Answers like `Bounds`. `nodes` gains one for each position reached that still has an empty square.
class LastSquares {
 public:
  static constexpr int kMostEmpties = 6;

  std::uint64_t nodes = 0;

  template <int kEmpties>
  int solve(Board board, int threshold, Bitboard odd) {
    if constexpr (kEmpties == 2) {
      return solve_two(board, threshold);
    } else {
      if constexpr (kEmpties >= kFewestEmptiesForStability) {
        if (const std::optional<int> cap = cap_by_stability(board, kEmpties, threshold)) return *cap;
      }
      if (const Bitboard moves = moves_of(board)) [[likely]]
        return try_moves<kEmpties>(board, moves, threshold, odd);
      return pass<kEmpties>(board, threshold, odd);
    }
  }

  // There must be a move.
  template <int kEmpties>
  [[gnu::always_inline]] int try_moves(Board board, Bitboard moves, int threshold, Bitboard odd) {
    const Bitboard alone = kEmpties > 3 ? ~around(board.empty()) : ~Bitboard{0};  // nothing can answer there
    int best = -kBestMargin;
    do {
      const Square square = lowest(prefer(prefer(prefer(moves, alone), odd), kCorners));
      moves ^= bit(square);
      ++nodes;
      const int margin =
          -solve<kEmpties - 1>(after(board, square), -threshold, odd ^ kSurroundings[square].quadrant);
      if (margin > threshold) return margin;
      best = std::max(best, margin);
    } while (moves != 0);
    return best;
  }

  // The exact margin. All squares but this one are taken.
  static int solve_one(Bitboard own, Square square) {
    const int lead = 2 * count(own) - (kSquares - 1);
    if (const int turned = count_last_turned(own, square)) return lead + 1 + 2 * turned;
    if (const int turned = count_last_turned(~own, square)) return lead - 1 - 2 * turned;
    return lead > 0 ? lead + 1 : lead - 1;
  }

 private:
  static constexpr int kFewestEmptiesForStability = 4;
  static constexpr int kNoMove = -kBestMargin - 1;

  static Bitboard prefer(Bitboard moves, Bitboard better) {
    return (moves & better) != 0 ? moves & better : moves;
  }

  template <int kEmpties>
  [[gnu::noinline]] int pass(Board board, int threshold, Bitboard odd) {
    const Bitboard replies = moves_of(board.after_pass());
    if (replies == 0) return final_margin(board.own, board.enemy);
    return -try_moves<kEmpties>(board.after_pass(), replies, -threshold, odd);
  }

  [[gnu::always_inline]] int try_two(Board board, int threshold, Square first, Square second) {
    int best = kNoMove;
    const Bitboard turned_first = turned_by(board, first);
    if (turned_first != 0) {
      ++nodes;
      best = -solve_one(board.enemy ^ turned_first, second);
      if (best > threshold) return best;
    }
    const Bitboard turned_second = turned_by(board, second);
    if (turned_second == 0) return best;
    ++nodes;
    return std::max(best, -solve_one(board.enemy ^ turned_second, first));
  }

  [[gnu::always_inline]] int solve_two(Board board, int threshold) {
    const Square first = lowest(board.empty()), second = lowest(board.empty() & (board.empty() - 1));
    if (const int margin = try_two(board, threshold, first, second); margin != kNoMove) return margin;
    const int reply = try_two(board.after_pass(), -threshold, first, second);
    return reply != kNoMove ? -reply : final_margin(board.own, board.enemy);
  }
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
