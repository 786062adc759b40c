// Move generation: where a disc may go, and which discs it flips.
#pragma once

#include <array>

#include "games/reversi/board.h"
#include "simd/vectors.h"

namespace cornerstone::reversi {

// The distance in bits between neighbours along a rank, a file and the two diagonals.
constexpr std::array<Bitboard, 4> kLineSteps = {1, 8, 9, 7};

// Where a disc can be enclosed along each kind of line. Leaving out the sides keeps a run from wrapping.
constexpr Bitboard kInnerFiles = ~(kFileA | kFileH);
constexpr std::array<Bitboard, 4> kEnclosable = {kInnerFiles, ~Bitboard{0}, kInnerFiles, kInnerFiles};

// The squares in line with one square, toward higher and toward lower bits.
struct alignas(64) Rays {
  std::array<Bitboard, 4> rising;
  std::array<Bitboard, 4> falling;
};

inline constexpr std::array<Rays, kSquares> kRays = [] {
  const auto ray = [](Square from, int file_step, int rank_step) {
    Bitboard squares = 0;
    for (int steps = 1; steps < 8; ++steps) {
      const int file = file_of(from) + steps * file_step, rank = rank_of(from) + steps * rank_step;
      if (on_board(file, rank)) squares |= bit(square_at(file, rank));
    }
    return squares;
  };
  std::array<Rays, kSquares> table{};
  for (Square from = 0; from < kSquares; ++from) {
    table[from] = {{ray(from, 1, 0), ray(from, 0, 1), ray(from, 1, 1), ray(from, -1, 1)},
                   {ray(from, -1, 0), ray(from, 0, -1), ray(from, -1, -1), ray(from, 1, -1)}};
  }
  return table;
}();

CORNERSTONE_BEGIN_HOT

// The squares just past each run of `enclosable` discs that starts next to an `own` disc, both ways.
template <class Sets, class Step>
inline Sets past_runs(Sets own, Sets enclosable, Step step) {
  const Step two_steps = step + step;
  const Sets rising_pairs = enclosable & enclosable << step;
  const Sets falling_pairs = rising_pairs >> step;
  Sets rising = enclosable & own << step;
  Sets falling = enclosable & own >> step;
  rising |= enclosable & rising << step;
  falling |= enclosable & falling >> step;
  for (int doubling = 0; doubling < 2; ++doubling) {
    rising |= rising_pairs & rising << two_steps;
    falling |= falling_pairs & falling >> two_steps;
  }
  return rising << step | falling >> step;
}

// For one board, or for one in each lane.
template <class Sets>
inline Sets playable_in_each(Sets own, Sets enemy) {
  const Sets inner = enemy & kInnerFiles;
  const Sets ends = past_runs(own, inner, 1) | past_runs(own, enemy, 8) | past_runs(own, inner, 9) |
                    past_runs(own, inner, 7);
  return ends & ~(own | enemy);
}

// Where a vector holds four bitboards, each takes one kind of line.
constexpr bool kHasLanePerLine = kLaneCount == 4;

inline Bitboard playable_squares(Bitboard own, Bitboard enemy) {
  if constexpr (kHasLanePerLine) {
    const Lanes enclosable = load_lanes(kEnclosable.data()) & enemy;
    return union_of(past_runs(in_every_lane(own), enclosable, load_lanes(kLineSteps.data()))) &
           ~(own | enemy);
  }
  return playable_in_each(own, enemy);
}

inline Bitboard flips_in_lanes(Bitboard own, Bitboard enemy, Square square) {
  const Lanes step = load_lanes(kLineSteps.data());
  const Lanes rising = load_lanes(kRays[square].rising.data());
  const Lanes falling = load_lanes(kRays[square].falling.data());

  // Subtracting one inverts the bits up to the first square that is not the enemy's.
  const Lanes stops = rising & ~enemy;
  const Lanes through_first_stop = (stops ^ (stops - 1)) & rising;
  const Lanes rising_run = through_first_stop & enemy;
  const Lanes rising_is_open = where_empty(through_first_stop & own);

  // Subtraction carries only upward.
  const Lanes falling_run = falling & ~with_all_below(falling & ~enemy, step);
  const Lanes falling_is_open = where_empty(falling_run >> step & (falling & own));

  return union_of((rising_run & ~rising_is_open) | (falling_run & ~falling_is_open));
}

inline Bitboard flips_ray_by_ray(Bitboard own, Bitboard enemy, Square square) {
  Bitboard flips = 0;
  for (const Bitboard ray : kRays[square].rising) {
    const Bitboard stops = ray & ~enemy;
    const Bitboard closing_disc = stops & (0 - stops) & own;
    flips |= (closing_disc - Bitboard{closing_disc != 0}) & ray;
  }
  for (const Bitboard ray : kRays[square].falling) {
    const Bitboard closing_disc = bit(highest((ray & ~enemy) | 1)) & ray & own;
    flips |= (0 - (closing_disc << 1)) & ray;
  }
  return flips;
}

// Empty if `own` may not play on this empty square.
inline Bitboard flips_of(Bitboard own, Bitboard enemy, Square square) {
  return kHasLanePerLine ? flips_in_lanes(own, enemy, square) : flips_ray_by_ray(own, enemy, square);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
