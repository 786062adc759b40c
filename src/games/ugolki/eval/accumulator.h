// The net's sums for one position, from which each of the mover's moves is judged in a single pass.
// Sums wrap rather than overflow, so that any weights give the same result on every CPU level.
#pragma once

#include <algorithm>

#include "games/ugolki/eval/net.h"
#include "simd/hot.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Accumulator {
 public:
  static constexpr int kMaxLead = 5000;

  // Starts from `other`, and adds and removes only the inputs that differ. `phase` is that after the move.
  void follow(const Net& net, const Accumulator& other, const Position& position, int phase) {
    Changes changes;
    const Side side = position.turn;
    const bool is_alike = other.phase_ >= 0 && other.side_ == side;
    changes.note(is_alike ? other.own_ : 0, position.mover, side, Net::kOwnMen);
    changes.note(is_alike ? other.enemy_ : 0, position.waiting, side, Net::kEnemyMen);
    if (is_alike) {
      if (phase != other.phase_) changes.swap(Net::kPhases + other.phase_, Net::kPhases + phase);
      codes_ = other.codes_;
      apply(net, other.hidden_, other.direct_, changes);
    } else {
      codes_ = {};
      apply(net, net.hidden[Net::kPhases + phase], net.direct[Net::kPhases + phase], changes);
    }
    own_ = position.mover, enemy_ = position.waiting, side_ = side, phase_ = phase;
  }

  bool holds(const Position& position, int phase) const {
    return own_ == position.mover && enemy_ == position.waiting && side_ == position.turn && phase_ == phase;
  }

  // The mover's lead after the move, in hundredths of a move.
  int lead_after(const Net& net, Move move) const {
    const Square from = seen_by(side_, move.from & 63), to = seen_by(side_, move.to & 63);  // a pass cancels
    const std::uint32_t sum =
        direct_ - net.direct[from] + net.direct[to] + output(net, net.hidden[from], net.hidden[to]);
    const auto lead = static_cast<int>(std::int64_t{static_cast<std::int32_t>(sum)} * 100 / Net::kOneMove);
    return std::clamp(lead + sum_of_windows(net, from, to), -kMaxLead, kMaxLead);
  }

 private:
  struct Changes {
    void note(Bitboard before, Bitboard now, Side side, int first_input) {
      for (const Square gone : SquaresOf(before & ~now))
        removed[removals++] = first_input + seen_by(side, gone);
      for (const Square come : SquaresOf(now & ~before))
        added[additions++] = first_input + seen_by(side, come);
    }
    void swap(int gone, int come) { removed[removals++] = gone, added[additions++] = come; }

    int additions = 0;
    int removals = 0;  // as many as the additions, or none
    std::array<int, 2 * kMaxMen + 1> added;
    std::array<int, 2 * kMaxMen + 1> removed;
  };

  void apply(const Net& net, const Net::Layer& hidden, std::uint32_t direct, const Changes& changes) {
    const Net::Layer* source = &hidden;
    for (int change = 0; change < changes.additions; ++change, source = &hidden_) {
      const Net::Layer& added = net.hidden[changes.added[change]];
      const Net::Layer& removed = change < changes.removals ? net.hidden[changes.removed[change]] : kZeros;
      direct += net.direct[changes.added[change]];
      if (change < changes.removals) direct -= net.direct[changes.removed[change]];
      move_input(*source, removed, added);
      add_to_codes(changes.added[change], 1);
      if (change < changes.removals) add_to_codes(changes.removed[change], -1);
    }
    if (source != &hidden_) hidden_ = *source;
    direct_ = direct;
  }

  void add_to_codes(int input, int times) {
    if (input < Net::kPhases)
      add_digit(codes_, input % kSquares, times * (input < Net::kEnemyMen ? kOwnDigit : kEnemyDigit));
  }

  int sum_of_windows(const Net& net, Square from, Square to) const {
    WindowCodes codes;
    for (std::size_t i = 0; i < codes.size(); ++i)
      codes[i] = static_cast<std::uint16_t>(codes_[i] - kWindowDigits[from][i] + kWindowDigits[to][i]);
    asm("" : "+m"(codes));  // or the compiler extracts each code from a vector register
    int sum = 0;
#pragma GCC unroll 30
    for (int window = 0; window < kWindows; ++window) sum += net.windows[window][codes[window]];
    return sum;
  }

#if CORNERSTONE_AVX2
  static __m256i sixteen(const Net::Layer& layer, int first) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(&layer[first]));
  }

  static __m256i moved(const Net::Layer& sums, const Net::Layer& removed, const Net::Layer& added,
                       int first) {
    return _mm256_add_epi16(_mm256_sub_epi16(sixteen(sums, first), sixteen(removed, first)),
                            sixteen(added, first));
  }

  void move_input(const Net::Layer& sums, const Net::Layer& removed, const Net::Layer& added) {
    for (int i = 0; i < Net::kHidden; i += 16) {
      _mm256_store_si256(reinterpret_cast<__m256i*>(&hidden_[i]), moved(sums, removed, added, i));
    }
  }

  std::uint32_t output(const Net& net, const Net::Layer& removed, const Net::Layer& added) const {
    __m256i eight = _mm256_setzero_si256();
    for (int i = 0; i < Net::kHidden; i += 16) {
      const __m256i active = _mm256_max_epi16(moved(hidden_, removed, added, i), _mm256_setzero_si256());
      eight = _mm256_add_epi32(
          eight, _mm256_madd_epi16(_mm256_mulhrs_epi16(active, active), sixteen(net.output, i)));
    }
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    four = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0b01001110));
    return _mm_cvtsi128_si32(_mm_add_epi32(four, _mm_shuffle_epi32(four, 0b10110001)));
  }
#else
  void move_input(const Net::Layer& sums, const Net::Layer& removed, const Net::Layer& added) {
    for (int i = 0; i < Net::kHidden; ++i)
      hidden_[i] = static_cast<std::int16_t>(sums[i] - removed[i] + added[i]);
  }

  std::uint32_t output(const Net& net, const Net::Layer& removed, const Net::Layer& added) const {
    std::uint32_t sum = 0;
    for (int i = 0; i < Net::kHidden; ++i) {
      const auto active =
          std::max<std::int16_t>(static_cast<std::int16_t>(hidden_[i] - removed[i] + added[i]), 0);
      const auto squared = static_cast<std::int16_t>((active * active + (1 << 14)) >> 15);
      sum += static_cast<std::uint32_t>(squared * net.output[i]);
    }
    return sum;
  }
#endif

  static constexpr Net::Layer kZeros{};

  Net::Layer hidden_{};
  WindowCodes codes_{};
  std::uint32_t direct_ = 0;
  Bitboard own_ = 0;
  Bitboard enemy_ = 0;
  Side side_ = Side::white;
  int phase_ = -1;  // negative until it holds a position
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
