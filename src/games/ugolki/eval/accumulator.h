// The NNUE accumulator: the net's sums for one position, from which each of the mover's moves is judged in a
// single pass. Sums wrap rather than overflow, so that any weights give the same result on every CPU level.
#pragma once

#include <algorithm>

#include "games/ugolki/eval/net.h"
#include "simd/vectors.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Accumulator {
 public:
  static constexpr int kMaxLead = 5000;

  // Adds and removes only the inputs that differ. `phase` is that after the move.
  void move_to(const Net& net, const Position& position, int phase) {
    Changes changes;
    const Side side = position.turn;
    changes.note(own_, position.mover, side, Net::kOwnMen);
    changes.note(enemy_, position.waiting, side, Net::kEnemyMen);
    if (phase_ >= 0) {
      if (phase != phase_) changes.swap(Net::kPhases + phase_, Net::kPhases + phase);
      apply(net, hidden_, direct_, changes);
    } else {
      apply(net, net.hidden[Net::kPhases + phase], net.direct[Net::kPhases + phase], changes);
    }
    own_ = position.mover;
    enemy_ = position.waiting;
    side_ = side;
    phase_ = phase;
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
    void swap(int gone, int come) {
      removed[removals++] = gone;
      added[additions++] = come;
    }

    int additions = 0;
    int removals = 0;  // as many as the additions, or none
    std::array<int, 2 * kMaxMen + 1> added;
    std::array<int, 2 * kMaxMen + 1> removed;
  };

  void apply(const Net& net, const Net::Layer& hidden, std::uint32_t direct, const Changes& changes) {
    const Net::Layer* source = &hidden;
    for (int change = 0; change < changes.additions; ++change) {
      const Net::Layer& added = net.hidden[changes.added[change]];
      const Net::Layer& removed = change < changes.removals ? net.hidden[changes.removed[change]] : kZeros;
      direct += net.direct[changes.added[change]];
      if (change < changes.removals) direct -= net.direct[changes.removed[change]];
      move_input(*source, removed, added);
      source = &hidden_;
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

  static constexpr int kUnitsAtOnce = kLanesOf<Shorts, std::int16_t>;

  static Shorts moved(const Net::Layer& sums, const Net::Layer& removed, const Net::Layer& added, int unit) {
    return reinterpret_cast<Shorts>(load_vector<UnsignedShorts>(&sums[unit]) -
                                    load_vector<UnsignedShorts>(&removed[unit]) +
                                    load_vector<UnsignedShorts>(&added[unit]));
  }

  void move_input(const Net::Layer& sums, const Net::Layer& removed, const Net::Layer& added) {
    for (int unit = 0; unit < Net::kHidden; unit += kUnitsAtOnce)
      store_vector(&hidden_[unit], moved(sums, removed, added, unit));
  }

  std::uint32_t output(const Net& net, const Net::Layer& removed, const Net::Layer& added) const {
    DotProduct output;
    for (int unit = 0; unit < Net::kHidden; unit += kUnitsAtOnce) {
      const Shorts active = greater_of(moved(hidden_, removed, added, unit), Shorts{});
      output.add(multiply_fractions(active, active), load_vector<Shorts>(&net.output[unit]));
    }
    return output.sum();
  }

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
