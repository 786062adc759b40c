// How the alpha-beta plays Reversi.
#pragma once

#include "eval/reversi/plain.h"
#include "games/reversi/mechanics.h"
#include "games/reversi/rules.h"
#include "search/model.h"
#include "search/scored_moves.h"
#include "search/worker.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Model {
 public:
  using MechanicsType = Mechanics;
  static constexpr int kAspirationWindow = 200;

  class Picker {
   public:
    Picker(Model& model, const Node& node, int depth, std::optional<Move> hash_move)
        : may_reduce_(depth >= 4 && !model.is_exact_) {
      MoveList moves;
      Mechanics::generate(node.position, moves);
      for (const Move move : moves) {
        const Position next = Mechanics::after(node.position, move);
        const int replies = count(playable_squares(next.mover, next.waiting));
        moves_.add(move,
                   move == hash_move ? 32767 : lead_in_squares(next.waiting, next.mover) - 200 * replies);
      }
    }
    std::optional<Move> next() { return moves_.take_best(); }
    void reward_latest() {}
    static bool is_worth_searching(bool /*on_pv*/) { return true; }
    int reduction(bool /*on_pv*/) const { return may_reduce_ && moves_.taken() > 3 ? 2 : 0; }

   private:
    bool may_reduce_;
    ScoredMoves<kSquares> moves_;
  };

  explicit Model(const WorkerSetup& setup) : mechanics_(settings_of(setup.rules)) {}

  const Mechanics& mechanics() const { return mechanics_; }
  Meter& meter() { return meter_; }

  void set_root(const Position& /*root*/) { is_exact_ = false; }
  static Node play(const Node& node, Move move) {
    return {Mechanics::after(node.position, move), node.height + 1};
  }
  static int depth_cost(Move move) { return move.is_pass() ? 0 : 1; }
  static int root_reduction(const Iteration& /*iteration*/, int /*index*/) { return 0; }

  std::optional<Iteration> begin_iteration(const Position& root, const Iteration& last, int max_depth) {
    constexpr int kPliesSavedBySolving = 8;
    const int empties = count(root.empty());
    is_exact_ = empties <= max_depth && last.depth + kPliesSavedBySolving >= empties;
    if (is_exact_) return Iteration{.depth = empties, .solver_stage = 1, .is_exact = true};
    if (last.depth >= max_depth) return std::nullopt;
    return Iteration{.depth = last.depth + 1};
  }

  std::optional<int> resolve(const Node& node, int /*depth*/, int alpha, int beta) {
    if (is_exact_) return solve(node, alpha, beta);
    if (!mechanics_.outcome(node.position).is_over()) return std::nullopt;
    return 100 * final_margin(node.position.mover, node.position.waiting);
  }

  static int evaluate(const Node& node) {
    const Bitboard own = node.position.mover, enemy = node.position.waiting;
    return std::clamp(lead_in_squares(own, enemy) + lead_in_mobility(own, enemy), -6300, 6300);
  }

  Choice search_last_ply(const Node& node, int beta) {
    MoveList moves;
    Mechanics::generate(node.position, moves);
    Choice best{Move::pass(), -kInfinity};
    for (int i = 0; i < moves.size() && best.score < beta; ++i) {
      meter_.count();
      const int score = -evaluate(play(node, moves[i]));
      if (score > best.score) best = {moves[i], score};
    }
    return best;
  }

  template <class Search>
  std::optional<int> guess_cutoff(Search& /*search*/, const Node& /*node*/, int /*depth*/, int /*beta*/) {
    return std::nullopt;
  }

  static Score score_of(const Position& /*root*/, int score, const Iteration& iteration) {
    return {.centi = score, .exact = iteration.is_exact ? std::optional(score / 100) : std::nullopt};
  }

  void complete_line(const Position& /*root*/, Line& /*line*/) {}

 private:
  int solve(const Node& node, int alpha, int beta) {
    if (mechanics_.outcome(node.position).is_over()) {
      return 100 * final_margin(node.position.mover, node.position.waiting);
    }
    int best = -kInfinity;
    Picker picker(*this, node, 0, std::nullopt);
    for (auto move = picker.next(); move && best < beta && !meter_.must_stop(); move = picker.next()) {
      meter_.count();
      best = std::max(best, -solve(play(node, *move), -beta, -std::max(alpha, best)));
    }
    return best;
  }

  Mechanics mechanics_;
  Meter meter_;
  bool is_exact_ = false;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
