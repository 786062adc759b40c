#include <limits>

#include "base/random.h"
#include "search/same_tree.h"
#include "simd/operations.h"
#include "simd/timing.h"
#include "support/catch.h"
#include "support/games.h"

namespace cornerstone::test {
namespace {

using std::chrono::nanoseconds;

// Sums overflow only when many lanes are extreme at once, so some arrays hold nothing else.
template <class Array>
void fill_between(Array& array, int lowest, int highest, Random& random) {
  const int extreme_percent = random.pick(std::array{0, 30, 100});
  const int high_percent = random.pick(std::array{0, 50, 100});
  for (auto& element : array) {
    const int extreme = random.chance(high_percent) ? highest : lowest;
    const int value = random.chance(extreme_percent) ? extreme : lowest + random.below(highest - lowest + 1);
    element = static_cast<typename Array::value_type>(value);
  }
}

Operands random_operands(Random& random) {
  Operands in{};
  for (Wide<Bitboard>* sets : {&in.sets, &in.other_sets}) {
    for (Bitboard& set : *sets) {
      if (random.chance(75))
        set = random.pick(std::array{random.next(), bit(random.below(kSquares)), ~Bitboard{0}});
    }
  }
  for (int i = 0; i < 2; ++i) {
    fill_between(in.bytes[i], INT8_MIN, INT8_MAX, random);
    fill_between(in.weights[i], -63, 63, random);
    fill_between(in.shorts[i], INT16_MIN, INT16_MAX, random);
    fill_between(in.fractions[i], 0, INT16_MAX, random);
    fill_between(in.inputs[i], 0, INT8_MAX, random);
  }
  for (Wide<std::int32_t>& sums : in.sums) fill_between(sums, -100'000'000, 100'000'000, random);
  using Limits = std::numeric_limits<float>;
  constexpr std::array kOddFloats = {0.0F, -0.0F, Limits::infinity(), -Limits::infinity(),
                                     Limits::quiet_NaN()};
  for (float& value : in.floats)
    value = random.chance(30) ? random.pick(kOddFloats) : static_cast<float>(6 * random.fraction() - 3);
  in.low = random.chance(50) ? 0.0F : -1.5F;
  in.high = 2;
  return in;
}

void check_operations(CpuLevel level) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const Operands operands = random_operands(random);
    const Results expected = from_level<OperationsBuild>(CpuLevel::portable, operands);
    const Results found = from_level<OperationsBuild>(level, operands);
    REQUIRE(found.any == expected.any);
    REQUIRE(found.union_of == expected.union_of);
    REQUIRE(found.union_in_every_lane == expected.union_of);
    REQUIRE(found.first_lane == operands.sets[0]);
    REQUIRE(found.count_each == expected.count_each);
    REQUIRE(found.where_empty == expected.where_empty);
    REQUIRE(found.saturated_bytes == expected.saturated_bytes);
    REQUIRE(found.greater_bytes == expected.greater_bytes);
    REQUIRE(found.with_all_below == expected.with_all_below);
    REQUIRE(found.batch_counts == expected.batch_counts);
    REQUIRE(found.mirror_each == expected.mirror_each);
    REQUIRE(found.add_if_meeting == expected.add_if_meeting);
    REQUIRE(found.times == expected.times);
    REQUIRE(found.lowest_squares == expected.lowest_squares);
    REQUIRE(found.least_short == expected.least_short);
    REQUIRE(found.rotate_fours == expected.rotate_fours);
    REQUIRE(found.fold_pieces == expected.fold_pieces);
    REQUIRE(found.multiply_fractions == expected.multiply_fractions);
    REQUIRE(found.add_dot_products == expected.add_dot_products);
    REQUIRE(found.dot_product == expected.dot_product);
    REQUIRE(found.clamped == expected.clamped);
  }
  CHECK(from_level<TimedWorkBuild>(level) == from_level<TimedWorkBuild>(CpuLevel::portable));
}

// Other tests take in whatever levels this CPU has. These cases show which it lacks.
void check_level(CpuLevel level) {
  if (!cpu_supports(level)) return skip("this CPU cannot run " + std::string(name_of(level)));
  check_operations(level);
  Random random(2);
  for (const GameKind kind : all_games()) {
    const Game game = random_game(make_rules(kind), random, 20);
    check_same_tree_at({level}, game.rules(), game.position(), {.limits = {.depth = 5}});
  }
}

template <CpuLevel level>
struct LevelBuild {
  static CpuLevel get() { return level; }
};

// AVX2 takes 1000 ns, and AVX-512 the given times in turn.
CpuLevel choice_with(const std::vector<int>& times) {
  std::size_t round = 0;
  return faster_of(CpuLevel::avx2, CpuLevel::avx512, [&](CpuLevel level) {
    return nanoseconds(level == CpuLevel::avx2 ? 1000 : times[round++ % times.size()]);
  });
}

}  // namespace

TEST_CASE("AVX2 computes and searches as the portable level does", "[may-skip]") {
  check_level(CpuLevel::avx2);
}

TEST_CASE("AVX-512 computes and searches as the portable level does", "[may-skip]") {
  check_level(CpuLevel::avx512);
}

TEST_CASE("NEON computes and searches as the portable level does", "[may-skip]") {
  check_level(CpuLevel::neon);
}

TEST_CASE("Each level runs its own build") {
  for (const CpuLevel level : kBuiltLevels) CHECK(from_level<LevelBuild>(level) == level);
}

TEST_CASE("A level that the CPU lacks is refused, and changes nothing") {
  CHECK(cpu_supports(best_cpu_level()));
  const CpuLevel usual = active_cpu_level();
  for (const CpuLevel level : kCpuLevels) {
    if (cpu_supports(level)) continue;
    CHECK_CONTAINS(error_from([&] { use_cpu_level(level); }), "this CPU lacks ");
    CHECK(active_cpu_level() == usual);
  }
}

TEST_CASE("A rival level is taken only when it is clearly faster") {
  CHECK(choice_with({900}) == CpuLevel::avx512);
  CHECK(choice_with({50'000, 900, 900, 900, 900}) == CpuLevel::avx512);
  CHECK(choice_with({990}) == CpuLevel::avx2);
  CHECK(choice_with({1100}) == CpuLevel::avx2);
  CHECK(choice_with({800, 1200}) == CpuLevel::avx2);
}

TEST_CASE("A clock that is too coarse to time the levels leaves the usual one") {
  CHECK(faster_of(CpuLevel::avx2, CpuLevel::avx512, [](CpuLevel) { return nanoseconds(0); }) ==
        CpuLevel::avx2);
}

}  // namespace cornerstone::test
