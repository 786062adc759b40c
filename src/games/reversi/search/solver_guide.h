// The net's advice to the solver: which moves to try first, and which nodes ProbCut may cut.
#pragma once

#include <algorithm>

#include "games/reversi/search/midgame.h"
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
    const auto [score, volatility] = midgame_.judgement_of(root_);
    const int margin = widened(midgame_.sigmas().endgame[empties] * percent / 100, volatility);
    return predict(search_, root_, score, solver_probcut_depth(empties), kDisc * threshold, margin);
  }

  // Ranks moves by how cheaply they are likely to prove a margin above the threshold.
  void rank(Bitboard squares, int empties, int threshold, ScoredMoves<kSquares>& moves) {
    const int target = kDisc * threshold;
    int depth = (empties - kEmptiesAtDepthZero) * kDepthPerTenEmpties / 10;
    if (depth > 0 && static_score() < target - kHopelessGap) depth -= kDepthSavedIfHopeless;
    std::array<EvaluatedMove, kSquares> evaluated;
    const int size = midgame_.evaluate_moves(root_, squares, evaluated.data());
    for (int i = 0; i < size; ++i) {
      const Move move = Move::at(evaluated[i].square);
      int score = evaluated[i].score;
      if (depth > 0 && score > target - kOrderingWindowBelow) {
        score = search_.search_move<true>(root_, move, depth + 1, 0, true, target - kOrderingWindowBelow,
                                          target + kOrderingWindowAbove);
      }
      const int surplus = std::max(0, score - target - kComfortableLead);
      moves.add(move, score - surplus / 2 - cost_of(evaluated[i]));
    }
  }

 private:
  // A move that leaves the enemy little, now and later, has a small tree.
  int cost_of(const EvaluatedMove& move) const {
    const Board child = after(Board::of(root_.position), move.square);
    return kSolverMobilityCost * count(move.replies) + kSolverCornerCost * count(move.replies & kCorners) +
           kSolverPotentialMobilityCost * count(child.empty() & around(child.enemy));
  }

  Midgame& midgame_;
  AlphaBeta<Midgame> search_;
  Node root_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
