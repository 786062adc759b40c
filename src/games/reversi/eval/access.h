// Access patterns: which squares of a group are empty, and who may play on each. They decide most fights for
// an edge or a corner, and the discs of no small group show them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/reversi/eval/patterns.h"

namespace cornerstone::reversi {

// As seen from a1.
inline constexpr auto kAccessShapes = std::to_array<std::string_view>({
    "a1b1c1a2b2a3",  // both corners of an edge
    "h1g1f1h2g2h3",  //
    "b1c1d1e1f1g1",  // the rest of that edge
    "b2c2d2e2f2g2",  // the rank inside it
});
constexpr int kAccessShapeCount = kAccessShapes.size();

// A square's digit is 0 if it is taken. If not, it is 1, plus 1 if the mover may play there, plus 2 if the
// other side may.
constexpr int kAccessDigits = 5;
constexpr int kAccessFillings = 15625;  // of six squares

// One number per view and shape.
struct alignas(32) Access {
  std::array<std::uint16_t, kViews * kAccessShapeCount> codes;
};

// What a digit of 1 adds, on each set of one rank's squares.
inline constexpr std::array<std::array<Access, 256>, 8> kAccessOfRank = [] {
  std::array<std::array<Access, 256>, 8> table{};
  for (int code = 0; code < kViews * kAccessShapeCount; ++code) {
    std::string_view rest = kAccessShapes[code % kAccessShapeCount];
    for (int weight = 1; !rest.empty(); rest.remove_prefix(2), weight *= kAccessDigits) {
      const Square square = in_view(*parse_square(rest.substr(0, 2)), code / kAccessShapeCount);
      Access* const sets = table[rank_of(square)].data();
      const int file = 1 << file_of(square);
      for (int set = file; set < 256; set = (set + 1) | file) sets[set].codes[code] += weight;
    }
  }
  return table;
}();

CORNERSTONE_BEGIN_HOT

inline ShortLanes access_of_ranks(Bitboard squares, int first_code) {
  ShortLanes sum{};
#pragma GCC unroll 8
  for (int rank = 0; rank < 8; ++rank)
    sum += load_vector<ShortLanes>(&kAccessOfRank[rank][squares >> 8 * rank & 0xff].codes[first_code]);
  return sum;
}

constexpr int kCodesAtOnce = kLanesOf<ShortLanes, std::uint16_t>;

// The codes as they would be if neither side had a move.
inline void read_openness(Access& openness, Bitboard empty) {
  for (int code = 0; code < std::ssize(openness.codes); code += kCodesAtOnce)
    store_vector(&openness.codes[code], access_of_ranks(empty, code));
}

inline void update_openness(Access& after, const Access& before, Square taken) {
  const Access& change = kAccessOfRank[rank_of(taken)][1 << file_of(taken)];
  for (int code = 0; code < std::ssize(after.codes); code += kCodesAtOnce) {
    store_vector(&after.codes[code],
                 load_vector<ShortLanes>(&before.codes[code]) - load_vector<ShortLanes>(&change.codes[code]));
  }
}

inline void read_access(Access& access, const Access& openness, Bitboard own_moves, Bitboard enemy_moves) {
  for (int code = 0; code < std::ssize(access.codes); code += kCodesAtOnce) {
    store_vector(&access.codes[code], load_vector<ShortLanes>(&openness.codes[code]) +
                                          access_of_ranks(own_moves, code) +
                                          2 * access_of_ranks(enemy_moves, code));
  }
}

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
