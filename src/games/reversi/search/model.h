// Reversi's whole search: the mid-game deepens until the end is in reach, and then the solver takes over.
#pragma once

#include <algorithm>
#include <optional>

#include "games/reversi/search/confidence.h"
#include "games/reversi/search/solver.h"
#include "games/reversi/search/wipe_out.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Model : public Midgame {
 public:
  explicit Model(const WorkerSetup& setup) : Midgame(setup), solver_(*this, setup), wipe_outs_(counter()) {}

  void set_root(const Position& root) {
    is_solving_ = false;
    empty_at_root_ = root.empty();
    cleared_moves_ = 0;
    Midgame::set_root(root);
  }

  std::optional<Iteration> begin_iteration(const Position& root, const Iteration& last, int max_depth) {
    const int empties = count(root.empty());
    is_solving_ = empties <= max_depth && last.depth >= depth_before_solving(empties);
    if (!is_solving_) return Midgame::begin_iteration(root, last, max_depth);
    const int stage = stage_after(last.solver_stage, empties);
    solver_.set_stage(stage, last.seeks_only_result);
    return Iteration{.depth = std::max(empties, 1),
                     .solver_stage = stage,
                     .is_exact = stage == kExactStage,
                     .seeks_only_result = last.seeks_only_result,
                     .confidence = stage >= kExactStage ? 0 : confidence_of(stage, last.seeks_only_result)};
  }

  std::optional<int> solved_score(const Node& node, int depth, int alpha, int beta) {
    if (const std::optional<int> margin = look_for_wipe_out(node, depth)) return kDisc * *margin;
    if (is_solving_) return solver_.solve(Board::of(node.position), alpha, beta);
    return Midgame::solved_score(node, depth, alpha, beta);
  }

  static Score score_of(const Position& /*root*/, int score, const Iteration& iteration) {
    const bool is_exact = iteration.is_exact || is_proof(score);
    return {.centi = score, .exact = is_exact ? std::optional(score / kDisc) : std::nullopt};
  }

  // The solver and the proof search keep no variation, so it is traced afterwards, for as far as it is known.
  void complete_line(const Position& root, Line& line) {
    if (!is_solving_ && !line.score.is_proved()) return;
    Position position = root;
    for (const Move move : line.moves) position = Mechanics::after(position, move);
    int margin = (position.turn == root.turn ? line.score.centi : -line.score.centi) / kDisc;
    for (; !mechanics().outcome(position).is_over(); margin = -margin) {
      const std::optional<Move> move = move_reaching(Board::of(position), margin, line.score.is_proved());
      if (!move) return;
      line.moves.push_back(*move);
      position = Mechanics::after(position, *move);
    }
  }

 private:
  // Just below the root none is missed.
  std::optional<int> look_for_wipe_out(const Node& node, int depth) {
    if (depth < 2) return std::nullopt;
    const Board board = Board::of(node.position);
    if (node.height > 1 || (node.position.occupied() & cleared_moves_) != 0)
      return wipe_outs_.margin_if_few_discs(board, depth);
    const std::optional<int> margin = wipe_outs_.margin(board, depth, WipeOuts::kTurnsAlwaysSeen);
    if (!margin && depth >= 2 * WipeOuts::kTurnsAlwaysSeen)
      cleared_moves_ |= node.position.occupied() & empty_at_root_;
    return margin;
  }

  std::optional<Move> move_reaching(Board board, int margin, bool must_be_sure) {
    if (moves_of(board) == 0) return Move::pass();
    if (is_proof(kDisc * margin)) {
      if (const std::optional<Move> move = wipe_outs_.best_move(board)) return move;
    }
    return is_solving_ ? solver_.move_reaching(board, margin, must_be_sure) : std::nullopt;
  }

  // The mid-game gives the solver a move to start with. A small endgame needs little of it.
  static int depth_before_solving(int empties) {
    return std::min(empties - kSolverReach, 2 * (empties - kEmptiesWithNoMidgame));
  }

  // The smaller the endgame, the fewer selective passes pay for themselves.
  static int stage_after(int stage, int empties) {
    return empties > kEmptiesSolvedAtOnce + stage * kEmptiesPerSelectiveStage ? stage + 1 : kExactStage;
  }

  Solver solver_;
  WipeOuts wipe_outs_;
  Bitboard empty_at_root_ = 0;
  Bitboard cleared_moves_ = 0;  // the root's moves after which the full proof search has found nothing
  bool is_solving_ = false;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
