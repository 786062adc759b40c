// The bare board that the solver works on: two sets of discs, with no colour and no history.
#pragma once

#include "base/random.h"
#include "games/reversi/discs.h"

namespace cornerstone::reversi {

constexpr int kBestMargin = kSquares;

struct Board {
  Bitboard own;  // the mover's discs
  Bitboard enemy;

  static constexpr Board of(const Position& position) { return {position.mover, position.waiting}; }

  constexpr Position position() const { return {own, enemy}; }
  constexpr Bitboard empty() const { return ~(own | enemy); }
  constexpr Board after_pass() const { return {enemy, own}; }
  constexpr Board after(Square square, Bitboard flips) const {
    return {enemy ^ flips, own | flips | bit(square)};
  }
  constexpr bool operator==(const Board&) const = default;

  // For a small cache that checks the whole board. Only its high bits are well mixed.
  constexpr std::uint64_t quick_key() const {
    return own * kGoldenStep + (enemy ^ enemy >> 31) * 0xbf58476d1ce4e5b9;
  }

  // Given `own`, each step can be undone, so no two boards have both the same key and the same `own`.
  constexpr std::uint64_t key() const {
    const std::uint64_t mixed = own * kGoldenStep;
    const std::uint64_t both = (mixed ^ mixed >> 32) + enemy * 0xbf58476d1ce4e5b9;
    return (both ^ both >> 29) * 0x94d049bb133111eb;
  }
};

// What is known of a final margin. Margins are even, so the solver asks which side of an odd `threshold` one
// is on, and the answer is a bound: a lower one if it is above the threshold, and an upper one if below.
struct Bounds {
  std::int8_t lower = -kBestMargin;
  std::int8_t upper = kBestMargin;

  constexpr bool settle(int threshold) const { return lower > threshold || upper < threshold; }
  // The bounds must settle the question.
  constexpr int answer(int threshold) const { return lower > threshold ? lower : upper; }

  // A new answer overrules an old guess that it contradicts.
  constexpr void learn(int answer, int threshold) {
    if (answer > upper) upper = kBestMargin;
    if (answer < lower) lower = -kBestMargin;
    if (answer > threshold) {
      lower = static_cast<std::int8_t>(answer);
    } else {
      upper = static_cast<std::int8_t>(answer);
    }
  }
};

CORNERSTONE_BEGIN_HOT

inline Bitboard moves_of(Board board) { return playable_squares(board.own, board.enemy); }
inline Bitboard flips_at(Board board, Square square) { return flips_of(board.own, board.enemy, square); }
inline Board after(Board board, Square square) { return board.after(square, flips_at(board, square)); }

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
