// The net's advice to the solver: which moves to try first, and which questions are not in doubt.
#pragma once

#include <algorithm>

#include "games/reversi/search/finisher.h"
#include "games/reversi/search/midgame.h"
#include "games/reversi/search/solver_table.h"
#include "search/alpha_beta.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Scout {
 public:
  Scout(Midgame& midgame, HashTable& table) : midgame_(midgame), search_(midgame, table) {}

  // The other calls are about this board.
  void look_at(Board board) {
    root_ = {board.position(), 0};
    midgame_.set_root(root_.position);
  }

  int static_score() { return midgame_.evaluate(root_); }

  // For a selective stage. The later the stage, the surer a prediction must be.
  Prediction predict_side(int empties, int threshold, int stage) {
    const int percent = kFirstStagePercent + (stage - 1) * kPercentPerStage;
    const int margin = midgame_.spreads().endgame[empties] * percent / 100;
    return predict(search_, root_, static_score(), predicting_depth_for_solver(empties), kDisc * threshold,
                   margin);
  }

  // Ranks moves by how cheaply they are likely to prove a margin above the threshold.
  void rank(Bitboard squares, int empties, int threshold, ScoredMoves<kSquares>& moves) {
    const int target = kDisc * threshold;
    int depth = (empties - kEmptiesAtDepthZero) * kDepthPerTenEmpties / 10;
    if (depth > 0 && static_score() < target - kHopeless) depth -= kDepthSavedIfHopeless;
    for (const Square square : SquaresOf(squares)) {
      midgame_.counter().count();
      const Move move = Move::at(square);
      const Node child = midgame_.play(root_, move);
      const int freedom = freedom_of(midgame_.moves_at(child));
      int score = -midgame_.evaluate(child);
      if (depth > 0 && score > target - kWindowBelow) {
        score = search_.search_move<true>(root_, move, depth + 1, 0, true, target - kWindowBelow,
                                          target + kWindowAbove);
      }
      const int surplus = std::max(0, score - target - kComfortableLead);
      moves.add(move, score - surplus / 2 - kPerReply * freedom);
    }
  }

 private:
  // A prediction's margin, as a percentage of the spread.
  static constexpr int kFirstStagePercent = 90;
  static constexpr int kPercentPerStage = 50;

  // Larger endgames repay a deeper look, unless every move will have to be searched anyway.
  static constexpr int kEmptiesAtDepthZero = 14;
  static constexpr int kDepthPerTenEmpties = 4;
  static constexpr int kHopeless = 800;
  static constexpr int kDepthSavedIfHopeless = 2;
  static constexpr int kWindowBelow = 1200;
  static constexpr int kWindowAbove = 1600;

  // Once a move is good enough, a small tree matters more than a better score.
  static constexpr int kComfortableLead = 300;
  static constexpr int kPerReply = 150;

  Midgame& midgame_;
  AlphaBeta<Midgame> search_;
  Node root_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
