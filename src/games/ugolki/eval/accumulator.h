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

  // Adds and removes only the inputs that differ. The `phases` are those after the move.
  void move_to(const Net& net, const Position& position, Phases phases) {
    Changes changes;
    const Side side = position.turn;
    changes.note(own_, position.mover, side, Net::kOwnMen);
    changes.note(enemy_, position.waiting, side, Net::kEnemyMen);
    changes.note(phases_.deadline, phases.deadline, Net::kDeadlinePhases);
    changes.note(phases_.limit, phases.limit, Net::kLimitPhases);
    apply(net, changes);
    own_ = position.mover;
    enemy_ = position.waiting;
    side_ = side;
    phases_ = phases;
  }

  // The mover's lead after the move, in hundredths of a move.
  int lead_after(const Net& net, Move move) const {
    const Square from = seen_by(side_, move.from & 63), to = seen_by(side_, move.to & 63);  // a pass cancels
    const std::uint32_t sum = direct_ - net.lead.direct[from] + net.lead.direct[to] +
                              output(net.lead, net.hidden[from], net.hidden[to]);
    const auto lead = static_cast<int>(std::int64_t{static_cast<std::int32_t>(sum)} * 100 / Net::kOneMove);
    return std::clamp(lead + sum_of_windows(net, from, to), -kMaxLead, kMaxLead);
  }

  // Of the position itself.
  int volatility(const Net& net) const {
    constexpr int kUsual = kUsualVolatility, kHighestLogarithm = 80;
    const auto sum = static_cast<std::int32_t>(volatility_direct_ + output(net.volatility, kZeros, kZeros));
    const int logarithm = std::clamp(sum / (Net::kOneNat / kUsual), -kUsual, kHighestLogarithm);
    // The first terms of the exponential series.
    return kUsual + logarithm + logarithm * logarithm / (2 * kUsual);
  }

 private:
  static constexpr int kNoPhase = -1;

  struct Changes {
    void note(Bitboard before, Bitboard now, Side side, int first_input) {
      for (const Square gone : SquaresOf(before & ~now))
        removed[removals++] = first_input + seen_by(side, gone);
      for (const Square come : SquaresOf(now & ~before))
        added[additions++] = first_input + seen_by(side, come);
    }
    void note(int phase_before, int phase, int first_input) {
      if (phase == phase_before) return;
      if (phase_before != kNoPhase) removed[removals++] = first_input + phase_before;
      added[additions++] = first_input + phase;
    }

    int additions = 0;
    int removals = 0;  // as many as the additions, or none
    std::array<int, Net::kMostInputsOn> added;
    std::array<int, Net::kMostInputsOn> removed;
  };

  void apply(const Net& net, const Changes& changes) {
    for (int change = 0; change < changes.additions; ++change) {
      const bool is_swap = change < changes.removals;
      move_input(is_swap ? net.hidden[changes.removed[change]] : kZeros, net.hidden[changes.added[change]]);
      direct_ += net.lead.direct[changes.added[change]];
      volatility_direct_ += net.volatility.direct[changes.added[change]];
      add_to_codes(changes.added[change], 1);
      if (!is_swap) continue;
      direct_ -= net.lead.direct[changes.removed[change]];
      volatility_direct_ -= net.volatility.direct[changes.removed[change]];
      add_to_codes(changes.removed[change], -1);
    }
  }

  void add_to_codes(int input, int times) {
    if (input < Net::kDeadlinePhases)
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

  Shorts moved(const Net::Layer& removed, const Net::Layer& added, int unit) const {
    return reinterpret_cast<Shorts>(load_vector<UnsignedShorts>(&hidden_[unit]) -
                                    load_vector<UnsignedShorts>(&removed[unit]) +
                                    load_vector<UnsignedShorts>(&added[unit]));
  }

  void move_input(const Net::Layer& removed, const Net::Layer& added) {
    for (int unit = 0; unit < Net::kHidden; unit += kUnitsAtOnce)
      store_vector(&hidden_[unit], moved(removed, added, unit));
  }

  std::uint32_t output(const Net::Head& head, const Net::Layer& removed, const Net::Layer& added) const {
    DotProduct output;
    for (int unit = 0; unit < Net::kHidden; unit += kUnitsAtOnce) {
      const Shorts active = greater_of(moved(removed, added, unit), Shorts{});
      output.add(multiply_fractions(active, active), load_vector<Shorts>(&head.output[unit]));
    }
    return output.sum();
  }

  static constexpr Net::Layer kZeros{};

  Net::Layer hidden_{};
  WindowCodes codes_{};
  std::uint32_t direct_ = 0;
  std::uint32_t volatility_direct_ = 0;
  Bitboard own_ = 0;
  Bitboard enemy_ = 0;
  Side side_ = Side::white;
  Phases phases_ = {kNoPhase, kNoPhase};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
