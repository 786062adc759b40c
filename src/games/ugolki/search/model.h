// How the alpha-beta plays Ugolki. The net judges every move before it is searched, and those scores order,
// reduce and prune, so a quiet move that builds a ladder is kept whenever the net sees its point.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "games/ugolki/rules.h"
#include "games/ugolki/search/evaluator.h"
#include "games/ugolki/search/picker.h"
#include "games/ugolki/search/selectivity.h"
#include "search/worker.h"

namespace cornerstone::ugolki {

CORNERSTONE_BEGIN_HOT

class Model {
 public:
  using MechanicsType = Mechanics;
  using Picker = MovePicker<Model>;
  static constexpr bool kTakesProofsFromTable = true;

  explicit Model(const WorkerSetup& setup)
      : mechanics_(settings_of(setup.rules), setup.sample),
        weights_(setup.weights.get(net_for(kKind, setup.sample))),
        evaluator_(mechanics_, weights_.as<Net>()) {}

  const Mechanics& mechanics() const { return mechanics_; }
  NodeCounter& counter() { return counter_; }

  Evaluator& evaluator() { return evaluator_; }

  // The mover's score for the move that is searched next. It stands as the estimate of the node that follows.
  void note_move_score(const Node& node, int score) { estimates_[node.height + 1] = -score; }
  void evaluate_move(const Node& node, Move move) {
    evaluator_.prepare(node);
    note_move_score(node, evaluator_.score_after(node, move));
  }

  void set_root(const Position& root) {
    RaceTable& table = RaceTable::of(implied_layout(root));
    evaluator_.use_race_table(race_is_near(root) && table.is_whole() ? &table : nullptr);
  }

  // Below the root, the picker has judged the move already.
  Node play(const Node& node, Move move) {
    if (node.height == 0) evaluate_move(node, move);
    return {Mechanics::after(node.position, move), node.height + 1};
  }

  static int aspiration_window() { return kAspirationWindow; }
  static int split_depth() { return kSplitDepth; }
  static int depth_cost(Move /*move*/) { return 1; }
  static int root_reduction(const Iteration& iteration, int index) {
    return late_move_reduction(iteration.depth, index) * kRootReductionShare / 30;
  }

  static std::optional<Iteration> begin_iteration(const Position& /*root*/, const Iteration& last,
                                                  int max_depth) {
    return one_ply_deeper(last, max_depth);
  }

  std::optional<int> solved_score(const Node& node, int /*depth*/, int /*alpha*/, int /*beta*/) const {
    const Outcome outcome = mechanics_.outcome(node.position);
    if (!outcome.is_over()) return std::nullopt;
    return score_of_result(node.position, outcome, node.height);
  }

  // Far enough from a null window, a shallow search is very unlikely to cross it.
  std::optional<int> futility(const Node& node, int depth, int beta) const {
    if (depth > kFutilityDepth || !is_estimate(beta)) return std::nullopt;
    // Reverse futility pruning, then razoring.
    if (const int floor = evaluate(node) - futility_margin(depth); floor >= beta) return floor;
    if (const int ceiling = evaluate(node) + futility_margin(depth); ceiling < beta) return ceiling;
    return std::nullopt;
  }

  int evaluate(const Node& node) const { return estimates_[node.height]; }

  Choice search_last_ply(const Node& node, int beta) {
    evaluator_.prepare(node);
    const Destinations men = mechanics_.destinations(node.position);
    Choice best{Move::pass(), -kInfinity};
    try_moves(node, men, true, beta, best);
    // A move backward is hardly ever the best by its static score, but none may be missed in a proof.
    if (best.score < std::min(beta, -kMaxEstimate)) try_moves(node, men, false, beta, best);
    if (best.score == -kInfinity) best.score = evaluator_.score_after(node, Move::pass());
    return best;
  }

  template <class Search>
  std::optional<int> probcut(Search& search, const Node& node, int depth, int beta) const {
    if (depth < kProbCutDepth || evaluate(node) < beta || !is_estimate(beta + kProbCutMargin))
      return std::nullopt;
    const int score = search.null_window(node, depth - kProbCutReduction, beta + kProbCutMargin);
    if (score < beta + kProbCutMargin) return std::nullopt;
    return is_estimate(score) ? score - kProbCutMargin : score;
  }

  static bool is_proof(int score) { return !is_estimate(score); }

  // A win or loss is proved at once, but the search goes a little deeper in case there is a shorter one.
  static bool is_final(int score, int depth) {
    constexpr int kExtraDepth = 4;
    return kWin - std::abs(score) + kExtraDepth <= depth;
  }

  static Score score_of(const Position& /*root*/, int score, const Iteration& /*iteration*/) {
    return score_from(score);
  }

  void complete_line(const Position& /*root*/, Line& /*line*/) {}

 private:
  void try_moves(const Node& node, const Destinations& men, bool forward, int beta, Choice& best) {
    for (int i = 0; i < men.size; ++i) {
      const Bitboard ahead = not_behind(node.position.turn, men.from[i]);
      for (const Square to : SquaresOf(men.to[i] & (forward ? ahead : ~ahead))) {
        counter_.count();
        const Move move = Move::between(men.from[i], to);
        const int score = evaluator_.score_after(node, move);
        if (score > best.score) best = {move, score};
        if (score >= beta) return;
      }
    }
  }

  Mechanics mechanics_;
  Weights weights_;
  Evaluator evaluator_;
  NodeCounter counter_;
  std::array<int, kMaxHeight + 1> estimates_{};  // of each node on the line, for its side to move
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
