// Seeded random numbers. The standard distributions differ between libraries; these are the same everywhere.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace cornerstone {

// 2^64 over the golden ratio. Its multiples spread evenly.
constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15;

// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += kGoldenStep); }

  // From 0 up to, but not including, `bound`.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
  }

  constexpr bool chance(int percent) { return below(100) < percent; }
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class Items>
  constexpr auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (auto left = std::size(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace cornerstone
