// The hand-written evaluation of levels 1 to 3: what a man costs on each square.
//
// Men outside the target head for its nearest square, the gate, and men inside move away from the gate. So
// the gate is the last square to fill and, unless an enemy is in the way, some move always lowers the cost.
// Plain distance to the far corner would strand men beside a full edge of the target.
#pragma once

#include <array>
#include <vector>

#include "games/ugolki/board.h"

namespace cornerstone::ugolki {

class PlainEvaluation {
 public:
  static constexpr int kStep = 30;  // an average move gains three or four steps, which makes about 100

  constexpr explicit PlainEvaluation(const Layout& layout) {
    constexpr int kAtHome = 45;
    const Bitboard target = layout.target(Side::white);
    const Square gate = gate_of(target);
    for (Square square = 0; square < kSquares; ++square) {
      const int files = file_of(gate) - file_of(square), ranks = rank_of(gate) - rank_of(square);
      const int steps = (files < 0 ? -files : files) + (ranks < 0 ? -ranks : ranks);
      const int lag = (files > 0 ? files * files : 0) + (ranks > 0 ? ranks * ranks : 0);
      // The squared lag sends stragglers first, and keeps the army near the diagonal, where the bridges are.
      costs_[square] = has(target, square) ? -kStep * steps * 2 / 3 : kStep * (steps + 1) * 2 / 3 + 3 * lag;
      if (has(layout.white_home, square)) costs_[square] += kAtHome;
    }
  }

  // How much the move lowers its side's cost.
  constexpr int gain(Side side, Move move) const {
    return move.is_pass() ? 0 : costs_[seen_by(side, move.from)] - costs_[seen_by(side, move.to)];
  }

  // For the side to move.
  constexpr int lead(const Position& position) const {
    return cost(position.waiting, opposite(position.turn)) - cost(position.mover, position.turn);
  }

 private:
  // The nearest square, and of those the most central.
  static constexpr Square gate_of(Bitboard target) {
    Square gate = lowest(target);
    for (const Square square : SquaresOf(target)) {
      const bool is_as_near = file_of(square) + rank_of(square) == file_of(gate) + rank_of(gate);
      if (is_as_near && file_of(square) >= rank_of(square)) gate = square;
    }
    return gate;
  }

  constexpr int cost(Bitboard men, Side side) const {
    int total = 0;
    for (const Square square : SquaresOf(men)) total += costs_[seen_by(side, square)];
    return total;
  }

  std::array<int, kSquares> costs_{};
};

inline const PlainEvaluation& plain_evaluation_for(const Position& position) {
  static const std::vector<PlainEvaluation> evaluations(kLayouts.begin(), kLayouts.end());
  return evaluations[index_of(implied_layout(position))];
}

}  // namespace cornerstone::ugolki
