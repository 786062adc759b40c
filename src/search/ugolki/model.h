// How the alpha-beta plays Ugolki. The net judges every move before it is searched, and those scores order,
// reduce and prune, so a quiet move that builds a ladder is kept whenever the net sees its point.
#pragma once

#include <algorithm>

#include "games/ugolki/rules.h"
#include "search/scored_moves.h"
#include "search/ugolki/judge.h"
#include "search/ugolki/selectivity.h"
#include "search/worker.h"

namespace cornerstone::ugolki {

CORNERSTONE_BEGIN_HOT

class Model {
 public:
  using MechanicsType = Mechanics;
  class Picker;
  static constexpr int kAspirationWindow = 12;
  static constexpr int kShallowestShared = 4;

  explicit Model(const WorkerSetup& setup)
      : mechanics_(settings_of(setup.rules), army_size(setup.sample)),
        weights_(setup.weights.get(net_for(GameKind::ugolki, setup.sample))),
        judge_(mechanics_, weights_.as<Net>(), settings_of(setup.rules).rule40) {}

  const Mechanics& mechanics() const { return mechanics_; }
  Meter& meter() { return meter_; }

  void set_root(const Position& root) {
    RaceTable& table = RaceTable::of(army_size(root));
    judge_.use_race_table(race_is_near(root) && table.is_whole() ? &table : nullptr);
  }

  // Below the root, the picker has judged the move already.
  Node play(const Node& node, Move move) {
    if (node.height == 0) judge_move(node, move);
    return {Mechanics::after(node.position, move), node.height + 1};
  }

  static int depth_cost(Move /*move*/) { return 1; }
  static int root_reduction(const Iteration& iteration, int index) {
    return late_move_reduction(iteration.depth, index) * 2 / 3;
  }

  static std::optional<Iteration> begin_iteration(const Position& /*root*/, const Iteration& last,
                                                  int max_depth) {
    return one_ply_deeper(last, max_depth);
  }

  std::optional<int> resolve(const Node& node, int depth, int alpha, int beta) const {
    const int estimate = evaluate(node);
    if (const Outcome outcome = mechanics_.outcome(node.position); outcome.is_over()) {
      return score_of_result(node.position, outcome, node.height);
    }
    if (const int soonest_win = kWin - node.height - 1; soonest_win <= alpha) return soonest_win;
    // Far enough from a null window, a shallow search is very unlikely to cross it.
    if (beta - alpha > 1 || depth <= 0 || depth > kDeepestSkipped || !is_estimate(beta)) return std::nullopt;
    if (const int floor = estimate - skipping_margin(depth); floor >= beta) return floor;
    if (const int ceiling = estimate + skipping_margin(depth); ceiling <= alpha) return ceiling;
    return std::nullopt;
  }

  int evaluate(const Node& node) const { return estimates_[node.height]; }

  Choice search_last_ply(const Node& node, int beta) {
    judge_.prepare(node);
    const Destinations men = mechanics_.destinations(node.position);
    Choice best{Move::pass(), -kInfinity};
    try_moves(node, men, true, beta, best);
    // A move backward is hardly ever the best at a glance, but none may be missed in a proof.
    if (best.score < std::min(beta, -kMaxEstimate)) try_moves(node, men, false, beta, best);
    if (best.score == -kInfinity) best.score = judge_.score_after(node, Move::pass());
    return best;
  }

  template <class Search>
  std::optional<int> guess_cutoff(Search& search, const Node& node, int depth, int beta) const {
    if (depth < kShallowestProbe || evaluate(node) < beta || !is_estimate(beta + kProbeMargin))
      return std::nullopt;
    const int score = search.null_window(node, depth - kProbeReduction, beta + kProbeMargin);
    if (score < beta + kProbeMargin) return std::nullopt;
    return is_estimate(score) ? score - kProbeMargin : score;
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
        meter_.count();
        const Move move = Move::between(men.from[i], to);
        const int score = judge_.score_after(node, move);
        if (score > best.score) best = {move, score};
        if (score >= beta) return;
      }
    }
  }

  void judge_move(const Node& node, Move move) {
    judge_.prepare(node);
    estimates_[node.height + 1] = -judge_.score_after(node, move);
  }

  Mechanics mechanics_;
  Weights weights_;
  Judge judge_;
  Meter meter_;
  std::array<int, kMaxHeight + 1> estimates_{};  // of each node on the line, for its side to move
};

// Gives the hash move before generating any other, then the rest by their scores. Near the leaves, moves
// backward come last and are seldom reached.
class Model::Picker {
 public:
  Picker(Model& model, const Node& node, int depth, std::optional<Move> hash_move)
      : model_(model), node_(node), depth_(depth) {
    const bool fits = hash_move && !hash_move->is_pass() && has(node.position.mover, hash_move->from) &&
                      has(node.position.empty(), hash_move->to);
    if (fits) hash_move_ = *hash_move;
  }

  std::optional<Move> next() {
    if (stage_ == Stage::none) {
      stage_ = Stage::hash_move;
      if (!hash_move_.is_pass()) {
        model_.judge_move(node_, hash_move_);
        return hash_move_;
      }
    }
    while (moves_.taken() == moves_.size() && stage_ != Stage::all) list_more_moves();
    if (!moves_.take_best()) return std::nullopt;
    return return_to(moves_.taken() - 1);
  }

  int place() const { return latest_; }

  Move return_to(int place) {
    latest_ = place;
    model_.estimates_[node_.height + 1] = -moves_.priority_at(place);
    return moves_.move_at(place);
  }

  void reward_latest() {}

  bool is_worth_searching(bool on_pv) const { return index() < moves_searched(depth_, on_pv); }

  int reduction(bool on_pv) const {
    const int plies = late_move_reduction(depth_, index()) + gap() / kGapPerReduction - (on_pv ? 1 : 0);
    return std::clamp(plies, 0, depth_ - 2);
  }

 private:
  enum class Stage { none, hash_move, forward, all };

  // Of the latest move, among all that were given.
  int index() const { return latest_ + (hash_move_.is_pass() ? 0 : 1); }

  // How much worse than the best the latest move looks.
  int gap() const { return moves_.priority_at(0) - moves_.priority_at(latest_); }

  void list_more_moves() {
    const bool forward = stage_ == Stage::hash_move;
    const bool backward = !forward || depth_ > kDeepestWithoutRetreats;
    stage_ = backward ? Stage::all : Stage::forward;
    model_.judge_.prepare(node_);
    const Destinations men = model_.mechanics_.destinations(node_.position);
    const int listed = moves_.size();
    for (int i = 0; i < men.size; ++i) {
      const Bitboard ahead = not_behind(node_.position.turn, men.from[i]);
      for (const Square to : SquaresOf(men.to[i] & ((forward ? ahead : 0) | (backward ? ~ahead : 0)))) {
        const Move move = Move::between(men.from[i], to);
        if (move != hash_move_) moves_.add(move, model_.judge_.score_after(node_, move));
      }
    }
    if (backward && moves_.size() == 0 && hash_move_.is_pass()) {
      moves_.add(Move::pass(), model_.judge_.score_after(node_, Move::pass()));
    }
    model_.meter_.count(moves_.size() - listed);
  }

  Model& model_;
  const Node& node_;
  int depth_;
  Move hash_move_ = Move::pass();  // a pass stands for none
  int latest_ = -1;                // its place in `moves_`, which leaves out the hash move
  Stage stage_ = Stage::none;
  ScoredMoves<MoveList::kCapacity> moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
