// Chooses the search. The best-first one finds the better moves, but only the alpha-beta keeps to a depth,
// proves a wipe-out and leads to the solver.
#pragma once

#include <algorithm>

#include "games/reversi/search/model.h"
#include "games/reversi/search/tree_model.h"
#include "search/best_first.h"
#include "search/deepening.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Expert final : public Worker {
 public:
  explicit Expert(const WorkerSetup& setup)
      : deepening_(setup), tree_model_(deepening_.model()), best_first_(tree_model_, setup) {}

  Report think(const Task& task, Budget& budget, const OnReport& on_report) override {
    const std::uint64_t tree_nodes = nodes_for_tree(task);
    if (tree_nodes == 0 || has_wipe_out(task, budget)) return deepening_.think(task, budget, on_report);
    const auto [estimate, is_final] = best_first_.think(task, tree_nodes, budget, on_report);
    return is_final ? estimate : improve_on(estimate, task, budget, on_report);
  }

 private:
  static constexpr std::uint64_t kFewestTreeNodes = 1000, kQuickSolve = 8'000'000;
  static constexpr std::uint64_t kSolveNodesPerTreeNode = 8, kAlphaBetaNodesPerTreeNode = 8;
  static constexpr std::uint64_t kAmpleTimes = 16;

  // What an exact solve usually takes.
  static std::uint64_t nodes_to_solve(int empties) {
    constexpr int kEmptiesMeasured = 20, kMostEmpties = 44;
    std::uint64_t nodes = kSolveNodesAt20Empties;
    for (int i = empties; i < kEmptiesMeasured; ++i) nodes = nodes * 100 / kSolveGrowthPercent;
    for (int i = std::min(empties, kMostEmpties); i > kEmptiesMeasured; --i)
      nodes = nodes * kSolveGrowthPercent / 100;
    return nodes;
  }

  // Before a solve that is long or may not end, the tree gives an answer to be going on with.
  static std::uint64_t nodes_for_tree(const Task& task) {
    if (task.free_nodes < kFewestTreeNodes || task.is_forced || task.seeks_only_result) return 0;
    const std::uint64_t to_solve = nodes_to_solve(count(task.position.empty()));
    // Pondering, or a fast machine, may give more nodes than were expected.
    if (task.free_nodes < to_solve) return to_solve;
    const bool is_sure = to_solve <= kQuickSolve && task.free_nodes >= kAmpleTimes * to_solve;
    return is_sure ? 0 : to_solve / kSolveNodesPerTreeNode;
  }

  bool has_wipe_out(const Task& task, Budget& budget) {
    NodeCounter& counter = tree_model_.counter();
    counter.start(budget);
    WipeOuts wipe_outs(counter);
    const bool is_found = std::ranges::any_of(task.moves, [&](Move move) {
      const Board board = Board::of(Mechanics::after(task.position, move));
      return wipe_outs.margin(board, 2 * WipeOuts::kTurnsAlwaysSeen, WipeOuts::kTurnsAlwaysSeen).has_value();
    });
    counter.flush();
    return is_found;
  }

  // The alpha-beta starts again from one ply, so the estimate stands until that search knows better.
  Report improve_on(const Report& estimate, const Task& task, Budget& budget, const OnReport& on_report) {
    bool knows_better = false;
    Report searched = deepening_.think(task, budget, [&](const Report& report) {
      const bool is_far_longer =
          report.depth >= estimate.depth && report.nodes > kAlphaBetaNodesPerTreeNode * estimate.nodes;
      knows_better = knows_better || report.best().score.is_proved() ||
                     report.confidence >= confidence_of(kExactStage - 1, false) || is_far_longer;
      if (knows_better && on_report) on_report(report);
    });
    if (knows_better) return searched;
    Report report = estimate;
    report.nodes = searched.nodes;
    report.milliseconds = searched.milliseconds;
    report.hash_permille = searched.hash_permille;
    if (on_report) on_report(report);
    return report;
  }

  Deepening<Model> deepening_;
  TreeModel tree_model_;
  BestFirst<TreeModel> best_first_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
