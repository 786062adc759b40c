// Sets of squares as 64-bit words. In both games a1 is bit 0, b1 is bit 1 and h8 is bit 63.
#pragma once

#include <bit>
#include <cstdint>

namespace cornerstone {

using Bitboard = std::uint64_t;
using Square = int;

constexpr int kSquares = 64;
constexpr Bitboard kFileA = 0x0101010101010101;
constexpr Bitboard kFileH = kFileA << 7;
constexpr Bitboard kRank1 = 0xff;
constexpr Bitboard kRank8 = kRank1 << 56;

constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }
constexpr Square square_at(int file, int rank) { return 8 * rank + file; }
constexpr bool on_board(int file, int rank) { return file >= 0 && file < 8 && rank >= 0 && rank < 8; }

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr bool has(Bitboard set, Square square) { return (set >> square & 1) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }
constexpr Square lowest(Bitboard set) { return std::countr_zero(set); }
constexpr Square highest(Bitboard set) { return 63 - std::countl_zero(set); }

constexpr Bitboard toward_file_h(Bitboard set) { return set << 1 & ~kFileA; }
constexpr Bitboard toward_file_a(Bitboard set) { return set >> 1 & ~kFileH; }

// The squares above, below, left and right of a set.
constexpr Bitboard beside(Bitboard set) {
  return set << 8 | set >> 8 | toward_file_h(set) | toward_file_a(set);
}

// The same, with the diagonals.
constexpr Bitboard around(Bitboard set) {
  const Bitboard sideways = toward_file_h(set) | toward_file_a(set);
  return sideways | (sideways | set) << 8 | (sideways | set) >> 8;
}

constexpr Bitboard mirror_ranks(Bitboard set) { return __builtin_bswap64(set); }

constexpr Bitboard mirror_files(Bitboard set) {
  set = (set & 0x5555555555555555) << 1 | (set >> 1 & 0x5555555555555555);
  set = (set & 0x3333333333333333) << 2 | (set >> 2 & 0x3333333333333333);
  return (set & 0x0f0f0f0f0f0f0f0f) << 4 | (set >> 4 & 0x0f0f0f0f0f0f0f0f);
}

constexpr Bitboard half_turn(Bitboard set) { return mirror_ranks(mirror_files(set)); }

// Files and ranks change places: swaps the off-diagonal quarters, then theirs, then theirs.
constexpr Bitboard transpose(Bitboard set) {
  const auto swap_blocks = [&set](Bitboard lower, int distance) {
    const Bitboard differing = (set ^ set >> distance) & lower;
    set ^= differing | differing << distance;
  };
  swap_blocks(0x00000000f0f0f0f0, 28);
  swap_blocks(0x0000cccc0000cccc, 14);
  swap_blocks(0x00aa00aa00aa00aa, 7);
  return set;
}

// Lets a loop visit the numbers of the bits that are set, lowest first.
class BitsOf {
 public:
  constexpr explicit BitsOf(Bitboard set) : rest_(set) {}
  constexpr BitsOf begin() const { return *this; }
  static constexpr BitsOf end() { return BitsOf(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const BitsOf&) const = default;

 private:
  Bitboard rest_;
};

// `for (Square square : SquaresOf(set))`
using SquaresOf = BitsOf;

}  // namespace cornerstone
