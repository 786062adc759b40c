#include <array>
#include <cstdint>

#include "base/random.h"
#include "simd/timing.h"
#include "simd/vectors.h"

namespace cornerstone {
namespace {

constexpr int kRows = 64, kWidth = 64, kSums = 4;

using Row = std::array<std::int8_t, kWidth>;

// These serve as the weights of both layers.
alignas(kWidth) constexpr std::array<Row, kRows> kTable = [] {
  std::array<Row, kRows> rows{};
  Random random(1);
  for (Row& row : rows) {
    for (std::int8_t& weight : row) weight = static_cast<std::int8_t>(random.below(127) - 63);
  }
  return rows;
}();

constexpr std::array<Bitboard, 4> kSteps = {1, 7, 8, 9};

}  // namespace

CORNERSTONE_BEGIN_HOT

inline Bitboard timed_fill(Bitboard from, Bitboard through) {
  Lanes ends = in_every_lane(0);
  for (int line = 0; line < 4; line += kLaneCount) {
    const Lanes step = load_lanes(&kSteps[line]);
    Lanes reached = in_every_lane(from);
    for (int i = 0; i < 3; ++i) reached |= (reached << step | reached >> step) & through;
    ends |= reached & ~where_empty(reached & ~from);
  }
  return union_of(ends);
}

inline std::uint32_t timed_net(Bitboard features) {
  DotProduct output;
  for (int part = 0; part < kWidth; part += kVectorBytes) {
    Bytes inputs[kSums] = {};
    for (int view = 0; view < kSums; ++view) {
      for (int i = 0; i < 12; ++i) {
        const Row& row = kTable[(features >> (view + 4 * i)) % kRows];
        inputs[view] = add_saturating(inputs[view], load_vector<Bytes>(&row[part]));
      }
      inputs[view] = greater_of(inputs[view], Bytes{});
    }
    for (int row = 0; row < kRows; row += kSums) {
      Ints sums{};
      for (int view = 0; view < kSums; view += 2) {
        sums = add_dot_products(sums, inputs[view], load_vector<Bytes>(&kTable[row + view][part]),
                                inputs[view + 1], load_vector<Bytes>(&kTable[row + view + 1][part]));
      }
      output.add(reinterpret_cast<Shorts>(sums), reinterpret_cast<Shorts>(sums));
    }
  }
  return output.sum();
}

// Each node waits for the one before, as most do in a search.
inline std::uint64_t timed_nodes() {
  std::uint64_t state = 1;
  for (int node = 0; node < 100; ++node) {
    const Bitboard own = scramble(state), enemy = own * kGoldenStep & ~own;
    const Bitboard features = timed_fill(own, enemy) ^ timed_fill(enemy, own) << 1;
    state += features + timed_net(features);
  }
  return state;
}

CORNERSTONE_END_HOT

template <CpuLevel level>
std::uint64_t TimedWorkBuild<level>::get() {
  return timed_nodes();
}

template struct TimedWorkBuild<kHotLevel>;

}  // namespace cornerstone
