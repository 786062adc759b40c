// The net's advice to the solver: which moves to try first, and which nodes ProbCut may cut.
#pragma once

#include "games/reversi/search/lookahead.h"
#include "search/alpha_beta.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class SolverGuide {
 public:
  SolverGuide(Midgame& midgame, HashTable& table)
      : midgame_(midgame), search_(midgame, table), lookahead_(midgame, table) {}

  // The other calls are about this board.
  void look_at(Board board) {
    root_ = {board.position(), 0};
    midgame_.set_root(root_.position);
  }

  int static_score() { return midgame_.evaluate(root_); }

  // For a selective stage. The later the stage, the surer a prediction must be.
  Prediction predict_side(int empties, int threshold, int stage) {
    const int percent = kFirstStagePercent + (stage - 1) * kPercentPerStage;
    const auto [score, volatility] = midgame_.judgement_of(root_);
    const int margin = widened(midgame_.sigmas().endgame[empties] * percent / 100, volatility);
    return predict(search_, root_, score, solver_probcut_depth(empties), kDisc * threshold, margin);
  }

  // See `Lookahead::rank`.
  Bitboard rank(Bitboard squares, int threshold, int stage, ScoredMoves<kSquares>& moves) {
    return lookahead_.rank(root_, squares, threshold, stage, moves);
  }

 private:
  Midgame& midgame_;
  AlphaBeta<Midgame> search_;
  Lookahead lookahead_;
  Node root_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
