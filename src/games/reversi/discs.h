// Where a disc may go, and which discs it turns. With AVX2 each lane takes one of the four kinds of line.
#pragma once

#include <array>

#include "games/reversi/board.h"
#include "simd/lanes.h"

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
    int file = file_of(from) + file_step, rank = rank_of(from) + rank_step;
    for (; on_board(file, rank); file += file_step, rank += rank_step) squares |= bit(square_at(file, rank));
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
template <class Sets>
inline Sets past_runs(Sets own, Sets enclosable, Sets step) {
  const Sets two_steps = step + step;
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

#if CORNERSTONE_AVX2

inline Bitboard playable_squares(Bitboard own, Bitboard enemy) {
  const Lanes ends =
      past_runs(in_every_lane(own), load_lanes(kEnclosable.data()) & enemy, load_lanes(kLineSteps.data()));
  return union_of(ends) & ~(own | enemy);
}

// Empty if `own` may not play on this empty square.
inline Bitboard flips_of(Bitboard own, Bitboard enemy, Square square) {
  const Lanes step = load_lanes(kLineSteps.data());
  const Lanes rising = load_lanes(kRays[square].rising.data());
  const Lanes falling = load_lanes(kRays[square].falling.data());

  // Subtracting one turns over the bits up to the first square that is not the enemy's.
  const Lanes stops = rising & ~enemy;
  const Lanes through_first_stop = (stops ^ (stops - 1)) & rising;
  const Lanes rising_run = through_first_stop & enemy;
  const auto rising_is_open = reinterpret_cast<Lanes>((through_first_stop & own) == 0);

  // Nothing borrows downward, so the stops are smeared along the line instead.
  Lanes shadow = falling & ~enemy;
  shadow |= shadow >> step;
  shadow |= shadow >> (step + step);
  shadow |= shadow >> (step << 2);
  const Lanes falling_run = falling & ~shadow;
  const auto falling_is_open = reinterpret_cast<Lanes>((falling_run >> step & (falling & own)) == 0);

  return union_of((rising_run & ~rising_is_open) | (falling_run & ~falling_is_open));
}

#else

inline Bitboard playable_squares(Bitboard own, Bitboard enemy) {
  const Bitboard inner = enemy & kInnerFiles;
  const Bitboard ends = past_runs<Bitboard>(own, inner, 1) | past_runs<Bitboard>(own, enemy, 8) |
                        past_runs<Bitboard>(own, inner, 9) | past_runs<Bitboard>(own, inner, 7);
  return ends & ~(own | enemy);
}

// Empty if `own` may not play on this empty square.
inline Bitboard flips_of(Bitboard own, Bitboard enemy, Square square) {
  Bitboard turned = 0;
  for (const Bitboard ray : kRays[square].rising) {
    const Bitboard stops = ray & ~enemy;
    const Bitboard closing_disc = stops & (0 - stops) & own;
    turned |= (closing_disc - Bitboard{closing_disc != 0}) & ray;
  }
  for (const Bitboard ray : kRays[square].falling) {
    const Bitboard closing_disc = bit(highest((ray & ~enemy) | 1)) & ray & own;
    turned |= (0 - (closing_disc << 1)) & ray;
  }
  return turned;
}

#endif

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
