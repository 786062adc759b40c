// Fixed groups of squares, each read as one number, and kept up to date as discs are placed and flipped.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/square.h"
#include "simd/vectors.h"

namespace cornerstone::reversi {

// The board is looked at from each corner in turn, and the four views share their weights.
constexpr int kViews = 4;

// As seen from a1.
inline constexpr auto kShapes = std::to_array<std::string_view>({
    "a1b1c1d1e1f1g1h1b2g2",  // an edge and its X-squares
    "a1b1c1a2b2c2a3b3c3",    // a corner
    "a2b2c2d2e2f2g2h2",      // three ranks
    "a3b3c3d3e3f3g3h3",      //
    "a4b4c4d4e4f4g4h4",      //
    "a1b1c1d1a2b2c2d2",      // three blocks
    "e1f1g1h1e2f2g2h2",      //
    "c2d2e2f2c3d3e3f3",      //
    "a1b2c3d4e5f6g7h8",      // the diagonals
    "a7b6c5d4e3f2g1",        //
    "a6b5c4d3e2f1",          //
    "a5b4c3d2e1a4b3c2d1",    //
});
constexpr int kShapeCount = kShapes.size();

constexpr Square in_view(Square square, int view) {
  for (; view > 0; --view) square = square_at(7 - rank_of(square), file_of(square));
  return square;
}

// How many ways there are to fill a shape.
constexpr int fillings_of(std::string_view shape) {
  return shape.empty() ? 1 : 3 * fillings_of(shape.substr(2));
}

// One number per view and shape, in balanced ternary: the mover's disc is 1 and the other side's is -1, so
// that handing over the turn only changes the sign.
struct alignas(32) Patterns {
  std::array<std::int16_t, kViews * kShapeCount> codes;

  constexpr bool operator==(const Patterns&) const = default;
};

// What a disc on each square adds. One more entry, of zeros, stands for no square.
inline constexpr std::array<Patterns, kSquares + 1> kDiscPatterns = [] {
  std::array<Patterns, kSquares + 1> table{};
  for (int view = 0; view < kViews; ++view) {
    for (int shape = 0; shape < kShapeCount; ++shape) {
      for (std::string_view rest = kShapes[shape]; !rest.empty(); rest.remove_prefix(2)) {
        const Square square = in_view(*parse_square(rest.substr(0, 2)), view);
        table[square].codes[view * kShapeCount + shape] = static_cast<std::int16_t>(fillings_of(rest) / 3);
      }
    }
  }
  return table;
}();

CORNERSTONE_BEGIN_HOT

// Works on patterns in vector registers.
class PatternSum {
 public:
  PatternSum() = default;
  explicit PatternSum(const Patterns& patterns) { add(patterns, 1); }

  void add(const Patterns& patterns, std::int16_t times) {
    const auto factor = static_cast<std::uint16_t>(times);
    for (int i = 0; i < kParts; ++i)
      parts_[i] += factor * load_vector<Part>(&patterns.codes[i * kCodesInPart]);
  }

  void store(Patterns& patterns, std::int16_t times) const {
    const auto factor = static_cast<std::uint16_t>(times);
    for (int i = 0; i < kParts; ++i) store_vector(&patterns.codes[i * kCodesInPart], factor * parts_[i]);
  }

  void double_it() {
    for (Part& part : parts_) part += part;
  }

 private:
  // Unsigned, because a sum may wrap on its way to a result that fits.
  using Part = ShortLanes;
  static constexpr int kCodesInPart = kLanesOf<Part, std::int16_t>;
  static constexpr int kParts = sizeof(Patterns) / sizeof(Part);

  Part parts_[kParts] = {};
};

inline void read_patterns(Patterns& patterns, Bitboard own, Bitboard enemy) {
  PatternSum sum;
  for (const Square square : SquaresOf(own)) sum.add(kDiscPatterns[square], 1);
  for (const Square square : SquaresOf(enemy)) sum.add(kDiscPatterns[square], -1);
  sum.store(patterns, 1);
}

inline void update_for_pass(Patterns& after, const Patterns& before) { PatternSum(before).store(after, -1); }

inline void update_for_move(Patterns& after, const Patterns& before, Square square, Bitboard flips) {
  // Discs are taken four at a time, there or not: the loop's end is then easy to predict.
  constexpr int kBatch = 4;
  PatternSum sum;
  do {
    for (int i = 0; i < kBatch; ++i) {
      sum.add(kDiscPatterns[lowest(flips)], 1);
      flips &= flips - 1;
    }
  } while (flips != 0);
  sum.double_it();
  sum.add(kDiscPatterns[square], 1);
  sum.add(before, 1);
  sum.store(after, -1);
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
