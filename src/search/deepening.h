// Iterative deepening at the root: aspiration windows, several lines, and when to stop.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "search/alpha_beta.h"
#include "search/worker.h"

namespace cornerstone {

struct RootMove {
  std::vector<Move> variation;  // starts with the move
  int score = -kInfinity;
  Iteration iteration;  // the one that gave the score
};

CORNERSTONE_BEGIN_HOT

template <SearchModel Model>
class Deepening final : public Worker {
 public:
  explicit Deepening(const WorkerSetup& setup)
      : model_(setup),
        search_(model_, setup.table, setup.claims),
        table_(setup.table),
        is_helper_(setup.is_helper) {}

  Model& model() { return model_; }

  Report think(const Task& task, Budget& budget, const OnReport& on_report) override {
    model_.counter().start(budget);
    model_.set_root(task.position);
    root_ = {task.position, 0};
    lines_ = std::min<std::size_t>(task.lines, task.moves.size());
    search_depth_one(task.moves);

    Report report;
    for (std::optional<Iteration> iteration =
             Iteration{.depth = 1, .seeks_only_result = task.seeks_only_result};
         iteration;) {
      const Move previous_best = moves_.front().variation.front();
      const bool is_complete = report.lines.empty() || search_lines(*iteration);
      if (is_complete) look_for_progress(task, *iteration);
      model_.counter().flush();
      // Part of an iteration can improve a single line, but would leave several out of step.
      // Nor is the position lost just because the moves searched so far are.
      const bool looks_lost = moves_.front().score < 0 && Model::is_proof(moves_.front().score);
      if (is_complete || (lines_ == 1 && !looks_lost)) report = describe(task);
      const bool is_selective = is_complete && iteration->confidence != 0 && !report.best().score.is_proved();
      report.confidence = is_selective ? std::optional(iteration->confidence) : std::nullopt;
      report.nodes = budget.nodes();
      report.milliseconds = budget.elapsed_ms();
      if (on_report) {
        report.hash_permille = table_.permille_full();
        on_report(report);
      }

      if (!is_complete || task.is_forced || is_decided(*iteration) || model_.counter().must_stop()) break;
      const bool is_unsettled = moves_.front().variation.front() != previous_best;
      if (!is_helper_ && !budget.allows_deepening(is_unsettled ? kInstabilityPercent : 100)) break;
      iteration = model_.begin_iteration(root_.position, *iteration, task.max_depth);
    }
    model_.counter().flush();
    return report;
  }

 private:
  // Depth 1, which nothing can stop, so that there is always an answer.
  void search_depth_one(const std::vector<Move>& moves) {
    moves_.clear();
    progress_.reset();
    for (const Move move : moves) {
      const int score = search_.template search_move<true>(root_, move, Model::depth_cost(move), 0, true,
                                                           -kInfinity, kInfinity);
      moves_.push_back({{move}, score, {.depth = 1}});
    }
    sort_moves(moves_.size());
  }

  void sort_moves(std::size_t how_many) {
    std::stable_sort(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(how_many),
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  }

  bool search_lines(const Iteration& iteration) {
    for (std::size_t line = 0; line < lines_; ++line) {
      search_line(line, iteration);
      if (model_.counter().has_stopped()) return false;
      sort_moves(line + 1);
    }
    return true;
  }

  // Aspiration windows: widens the window around the last score until the new one falls inside.
  void search_line(std::size_t line, const Iteration& iteration) {
    const int guess = moves_[line].score;
    // A solver steps from a guess of its own.
    const bool aspires =
        iteration.depth >= kFirstAspirationDepth && iteration.solver_stage == 0 && is_estimate(guess);
    int width = aspires ? Model::aspiration_window() : 2 * kInfinity;
    int alpha = guess - width, beta = guess + width;
    while (true) {
      alpha = std::max(alpha, -kInfinity);
      beta = std::min(beta, kInfinity);
      const int score = search_window(line, iteration, alpha, beta);
      if (model_.counter().has_stopped() || (score > alpha && score < beta)) return;
      width = is_estimate(score) ? 2 * width : 2 * kInfinity;
      if (score <= alpha) alpha = score - width;
      if (score >= beta) beta = score + width;
    }
  }

  // Finds the best of the moves from `line` on, and brings it to that place.
  int search_window(std::size_t line, const Iteration& iteration, int alpha, int beta) {
    struct Turn {
      Move move;
      int reduction;
      bool may_wait;  // if another thread has taken it
    };
    // The solver has claims of its own.
    const bool shares = search_.shares_moves_at(iteration.depth) && iteration.solver_stage == 0;
    std::vector<Turn> turns = {{moves_[line].variation.front(), 0, false}};
    for (std::size_t i = line + 1; i < moves_.size(); ++i) {
      const int reduction = model_.root_reduction(iteration, static_cast<int>(i - line));
      turns.push_back({moves_[i].variation.front(), reduction, shares});
    }

    int best = -kInfinity;
    for (std::size_t i = 0; i < turns.size() && best < beta; ++i) {
      const auto [move, reduction, may_wait] = turns[i];
      const int depth = iteration.depth;
      const std::optional<int> score =
          may_wait ? search_.template search_move_if_free<true>(root_, move, depth, reduction, alpha, beta)
                   : search_.template search_move<true>(root_, move, depth, reduction, i == 0, alpha, beta);
      if (model_.counter().has_stopped()) break;
      if (!score) {
        turns.push_back({move, reduction, false});
        continue;
      }
      best = std::max(best, *score);
      if (*score <= alpha) continue;
      alpha = *score;
      promote(line, move, *score, iteration);
      moves_[line].iteration.is_exact &= *score < beta;
    }
    return best;
  }

  RootMove just_searched(Move move, int score, const Iteration& iteration) const {
    RootMove root{{move}, score, iteration};
    const std::span<const Move> rest = search_.variation(1);
    root.variation.insert(root.variation.end(), rest.begin(), rest.end());
    return root;
  }

  void promote(std::size_t line, Move move, int score, const Iteration& iteration) {
    const auto found =
        std::ranges::find(moves_, move, [](const RootMove& root) { return root.variation.front(); });
    *found = just_searched(move, score, iteration);
    std::rotate(moves_.begin() + static_cast<std::ptrdiff_t>(line), found, found + 1);
  }

  bool wants_progress(const Task& task) const {
    const RootMove& best = moves_.front();
    return !is_helper_ && !Model::is_proof(best.score) && !task.progress.has(best.variation.front());
  }

  // If the best move only waits, finds the best of those that make progress and are about as good.
  void look_for_progress(const Task& task, const Iteration& iteration) {
    progress_.reset();
    if (!wants_progress(task)) return;
    const int best = moves_.front().score;
    int alpha = best - task.progress.margin - 1;
    for (std::size_t i = 1; i < moves_.size() && alpha < best; ++i) {
      const Move move = moves_[i].variation.front();
      if (!task.progress.has(move)) continue;
      const int reduction = model_.root_reduction(iteration, static_cast<int>(i));
      const int score =
          search_.template search_move<true>(root_, move, iteration.depth, reduction, false, alpha, best + 1);
      if (model_.counter().has_stopped()) return;
      if (score <= alpha) continue;
      alpha = score;
      progress_ = just_searched(move, score, iteration);
    }
  }

  bool is_decided(const Iteration& iteration) const {
    return iteration.is_exact ||
           std::all_of(moves_.begin(), moves_.begin() + lines_,
                       [&](const RootMove& move) { return Model::is_final(move.score, iteration.depth); });
  }

  Report describe(const Task& task) {
    Report report{.depth = moves_.front().iteration.depth};
    for (std::size_t line = 0; line < lines_; ++line) {
      const RootMove& move = moves_[line];
      Iteration iteration = move.iteration;
      // An exact score is the position's only once every other move has been compared with it.
      iteration.is_exact &= !model_.counter().has_stopped();
      report.lines.push_back({move.variation, model_.score_of(root_.position, move.score, iteration)});
      model_.complete_line(root_.position, report.lines.back());
    }
    if (progress_ && wants_progress(task) &&
        progress_->score >= moves_.front().score - task.progress.margin) {
      // The score stays the position's.
      const Line chosen{progress_->variation, report.best().score};
      std::erase_if(report.lines, [&](const Line& line) { return line.move() == chosen.move(); });
      report.lines.insert(report.lines.begin(), chosen);
      report.lines.resize(lines_);
    }
    return report;
  }

  Model model_;
  AlphaBeta<Model> search_;
  HashTable& table_;
  bool is_helper_;
  Node root_{};
  std::size_t lines_ = 1;
  std::vector<RootMove> moves_;
  std::optional<RootMove> progress_;  // about as good as the best move, which only waits
};

CORNERSTONE_END_HOT
}  // namespace cornerstone
