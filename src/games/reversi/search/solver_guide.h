// The net's advice to the solver: which moves to try first, and which nodes ProbCut may cut.
#pragma once

#include <algorithm>

#include "games/reversi/search/midgame.h"
#include "games/reversi/search/small_solver.h"
#include "games/reversi/search/solver_table.h"
#include "search/alpha_beta.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class SolverGuide {
 public:
  SolverGuide(Midgame& midgame, HashTable& table) : midgame_(midgame), search_(midgame, table) {}

  // The other calls are about this board.
  void look_at(Board board) {
    root_ = {board.position(), 0};
    midgame_.set_root(root_.position);
  }

  int static_score() { return midgame_.evaluate(root_); }

  // For a selective stage. The later the stage, the surer a prediction must be.
  Prediction predict_side(int empties, int threshold, int stage) {
    const int percent = kFirstStagePercent + (stage - 1) * kPercentPerStage;
    const int margin = midgame_.sigmas().endgame[empties] * percent / 100;
    return predict(search_, root_, static_score(), solver_probcut_depth(empties), kDisc * threshold, margin);
  }

  // Ranks moves by how cheaply they are likely to prove a margin above the threshold.
  void rank(Bitboard squares, int empties, int threshold, ScoredMoves<kSquares>& moves) {
    const int target = kDisc * threshold;
    int depth = (empties - kEmptiesAtDepthZero) * kDepthPerTenEmpties / 10;
    if (depth > 0 && static_score() < target - kHopelessGap) depth -= kDepthSavedIfHopeless;
    for (const Square square : SquaresOf(squares)) {
      midgame_.counter().count();
      const Move move = Move::at(square);
      const Node child = midgame_.play(root_, move);
      const int mobility = weighted_mobility(midgame_.moves_at(child));
      int score = -midgame_.evaluate(child);
      if (depth > 0 && score > target - kOrderingWindowBelow) {
        score = search_.search_move<true>(root_, move, depth + 1, 0, true, target - kOrderingWindowBelow,
                                          target + kOrderingWindowAbove);
      }
      const int surplus = std::max(0, score - target - kComfortableLead);
      moves.add(move, score - surplus / 2 - kSolverMobilityCost * mobility);
    }
  }

 private:
  Midgame& midgame_;
  AlphaBeta<Midgame> search_;
  Node root_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
