// The solver behind the interface of search/prover.h.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "games/reversi/search/solver.h"
#include "search/prover.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class ReversiProver final : public Prover {
 public:
  explicit ReversiProver(const WorkerSetup& setup)
      : midgame_(setup), solver_(midgame_, setup), guide_(midgame_, setup.table), table_(setup.table) {}

  std::optional<Finding> answer(const Probe& probe, Budget& budget) override {
    midgame_.counter().start(budget);
    solver_.set_stage(probe.pass, false);
    const int margin = solver_.solve(Board::of(probe.position), kDisc * (probe.threshold - 1),
                                     kDisc * (probe.threshold + 1)) /
                       kDisc;
    const std::optional<Finding> finding =
        midgame_.counter().has_stopped() ? std::nullopt : finding_of(probe, margin);
    midgame_.counter().flush();
    return finding;
  }

  std::vector<Move> order(const Probe& probe, Budget& budget) override {
    midgame_.counter().start(budget);
    const Board board = Board::of(probe.position);
    ScoredMoves<kSquares> ranked;
    guide_.look_at(board);
    guide_.rank(moves_of(board), probe.threshold, probe.pass, ranked);
    midgame_.counter().flush();
    std::vector<Move> moves;
    while (const std::optional<Move> move = ranked.take_best()) moves.push_back(*move);
    const Move hash_move = table_.find(board).move;
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return move == hash_move; });
    return moves;
  }

  void learn(const Finding& finding) override {
    const Board board = Board::of(finding.position);
    const SolverEntry entry = table_.find(board);
    if (entry.stage > finding.pass) return;
    const Bounds known = entry.stage == finding.pass ? entry.bounds : Bounds();
    const auto& [lower, upper, move] = finding.bounds;
    if (lower > known.lower) table_.record(board, finding.pass, lower - 1, lower, move);
    if (upper < known.upper) table_.record(board, finding.pass, upper + 1, upper, move);
  }

  std::optional<Finding> recall(const Position& position) const override {
    const SolverEntry entry = table_.find(Board::of(position));
    if (entry.stage == 0) return std::nullopt;
    return Finding{position, entry.stage, {entry.bounds.lower, entry.bounds.upper, entry.move}};
  }

 private:
  static_assert(kProofPass == kExactStage && kBestMargin == kSquares);

  std::optional<Finding> finding_of(const Probe& probe, int margin) {
    if (margin < probe.threshold) return Finding{probe.position, probe.pass, {.upper = margin}};
    const bool is_proof = probe.pass == kProofPass;
    const std::optional<Move> move = solver_.move_reaching(Board::of(probe.position), margin, is_proof);
    if (!move && is_proof) return std::nullopt;  // another thread has just overwritten it
    return Finding{probe.position, probe.pass, {.lower = margin, .move = move.value_or(Move::pass())}};
  }

  Midgame midgame_;
  Solver solver_;
  SolverGuide guide_;
  SolverTable table_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
