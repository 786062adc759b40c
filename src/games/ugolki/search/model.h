// How the alpha-beta plays Ugolki. The net judges every move before it is searched, and those scores order,
// reduce and prune, so a quiet move that builds a ladder is kept whenever the net sees its point.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "games/ugolki/rules.h"
#include "games/ugolki/search/corrections.h"
#include "games/ugolki/search/deadline.h"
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
        weights_(setup.weights.get(net_for(setup.rules, setup.sample))),
        evaluator_(mechanics_, weights_.as<Net>()),
        rankings_(mechanics_, evaluator_, counter_),
        deadline_(mechanics_, counter_),
        is_full_strength_(setup.is_full_strength) {}

  const Mechanics& mechanics() const { return mechanics_; }
  NodeCounter& counter() { return counter_; }

  Rankings& rankings() { return rankings_; }
  History& history() { return history_; }

  ScoredMove corrected(const Position& position, ScoredMove scored) const {
    if (!is_estimate(scored.score())) return scored;
    const Move move = scored.move();
    return {move, scored.score() - corrections_.of(Mechanics::after(position, move), move)};
  }

  void learn(const Node& node, int depth, int score, Bound bound) {
    const int residual = score - evaluate(node);
    // The root's moves are not corrected.
    if (node.height < 2 || !is_estimate(evaluate(node))) return;
    if ((bound == Bound::lower && residual < 0) || (bound == Bound::upper && residual > 0)) return;
    corrections_.learn(node.position, moves_[node.height], residual, depth);
  }

  int evaluate_move(const Position& position, Move move) {
    evaluator_.prepare(position);
    return evaluator_.score_after(move);
  }

  // The mover's score for the move that is searched next. It stands as the estimate of the node that follows.
  void note_move_score(const Node& node, Estimate estimate) {
    estimates_[node.height + 1] = {-delayed(estimate.score, node.height), estimate.volatility};
  }

  void set_root(const Position& root) {
    RaceTable& table = RaceTable::of(implied_layout(root));
    // Whether the table is there yet depends on other searches, and only full strength builds it.
    evaluator_.use_race_table(is_full_strength_ && race_is_near(root) && table.is_whole() ? &table : nullptr);
    deadline_.begin_search();
    evaluator_.prepare(root);
    root_volatility_ = evaluator_.volatility();
    MoveList moves;
    mechanics_.generate(root, moves);
    for (const Move move : moves)
      root_scores_.at(root.turn, move) = static_cast<std::int16_t>(evaluator_.score_after(move));
  }

  // Below the root, the picker has noted the move's score.
  Node play(const Node& node, Move move) {
    if (node.height == 0)
      note_move_score(node, {root_scores_.at(node.position.turn, move), root_volatility_});
    moves_[node.height + 1] = move;
    const Position next = Mechanics::after(node.position, move);
    rankings_.prefetch(mechanics_.key(next));
    return {next, node.height + 1};
  }

  static int aspiration_window() { return kAspirationWindow; }
  static int split_depth() { return kSplitDepth; }
  static int depth_cost(Move /*move*/) { return 1; }
  static int reduction_without_hash_move(int depth) { return depth >= kHashlessDepth ? 1 : 0; }
  static int root_reduction(const Iteration& iteration, int index) {
    return late_move_reduction(iteration.depth, index) * kRootReductionShare / (30 * kPly);
  }

  std::optional<Iteration> begin_iteration(const Position& root, const Iteration& last, int max_depth) {
    const std::optional<Iteration> next = one_ply_deeper(last, max_depth);
    if (next && is_full_strength_) deadline_.begin_iteration(root);
    return next;
  }

  [[gnu::always_inline]] std::optional<int> solved_score(const Node& node, int depth, int alpha, int beta) {
    const Outcome outcome = mechanics_.outcome(node.position);
    if (outcome.is_over()) return score_of_result(node.position, outcome, node.height);
    if (!deadline_.is_worth_asking(node, depth) || !is_full_strength_) return std::nullopt;
    return deadline_.proved_score(node, depth, beta - alpha > 1, evaluate(node) >= beta);
  }

  // Far enough from a null window, a shallow search is very unlikely to cross it.
  std::optional<int> futility(const Node& node, int depth, int beta) const {
    if (depth > kFutilityDepth || !is_estimate(beta)) return std::nullopt;
    // Reverse futility pruning, then razoring.
    const Estimate estimate = estimates_[node.height];
    if (const int floor = estimate.score - estimate.futility_margin(depth); floor >= beta) return floor;
    if (const int ceiling = estimate.score + estimate.razoring_margin(depth); ceiling < beta) return ceiling;
    return std::nullopt;
  }

  int evaluate(const Node& node) const { return estimates_[node.height].score; }

  Choice search_last_ply(const Node& node, int /*beta*/) {
    const Ranking& ranking = rankings_.of(node.position, false);
    ScoredMove best = corrected(node.position, ranking.moves[0]);
    for (int i = 1; i < std::min<int>(kCandidates, ranking.size); ++i)
      best = std::max(best, corrected(node.position, ranking.moves[i]));
    learn(node, 1, best.score(), Bound::exact);
    // The best of many noisy scores is too high, so the node's own score has a say. The race table has no
    // noise.
    if (is_estimate(best.score()) && !evaluator_.uses_race_table())
      return {best.move(), best.score() + (evaluate(node) - best.score()) * kOwnPercent / 100};
    return {best.move(), delayed(best.score(), node.height)};
  }

  template <class Search>
  std::optional<int> probcut(Search& search, const Node& node, int depth, int beta) const {
    const int margin = widened(kProbCutMargin, estimates_[node.height].volatility);
    if (depth < kProbCutDepth || evaluate(node) < beta || !is_estimate(beta + margin)) return std::nullopt;
    const int reduction = kProbCutReduction + depth * kProbCutReductionPercent / 100;
    const int score = search.null_window(node, depth - reduction, beta + margin);
    if (score < beta + margin) return std::nullopt;
    return is_estimate(score) ? score - margin : score;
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

  // The solver keeps no variation, so it is traced afterwards, with the moves that the net likes best.
  void complete_line(const Position& root, Line& line) {
    if (!line.score.mate || !is_full_strength_) return;
    const Side winner = *line.score.mate > 0 ? root.turn : opposite(root.turn);
    const int last_ply = root.ply + kWin - std::abs(line.score.centi);
    Position position = root;
    for (const Move move : line.moves) position = Mechanics::after(position, move);
    while (!mechanics_.outcome(position).is_over()) {
      std::array<ScoredMove, MoveList::kCapacity> moves;
      int size = rankings_.add_the_rest(position, moves.data(), 0);
      if (size == 0) moves[size++] = {Move::pass(), 0};
      const std::optional<Move> move =
          deadline_.move_in_line(position, std::span(moves).first(size), winner, last_ply);
      if (!move) return;
      line.moves.push_back(*move);
      position = Mechanics::after(position, *move);
    }
  }

 private:
  Mechanics mechanics_;
  Weights weights_;
  Evaluator evaluator_;
  NodeCounter counter_;
  Rankings rankings_;
  Deadline deadline_;
  bool is_full_strength_;
  Corrections corrections_;
  History history_;
  MoveTable root_scores_;
  int root_volatility_ = kUsualVolatility;
  // For each node on the line: the move that led to it, and its score for the side to move, with its parent's
  // volatility.
  std::array<Move, kMaxHeight + 1> moves_{};
  std::array<Estimate, kMaxHeight + 1> estimates_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
