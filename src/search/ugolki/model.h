// How the alpha-beta plays Ugolki.
#pragma once

#include "eval/ugolki/plain.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/rules.h"
#include "search/model.h"
#include "search/scored_moves.h"
#include "search/worker.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Model {
 public:
  using MechanicsType = Mechanics;
  static constexpr int kAspirationWindow = 30;

  class Picker {
   public:
    Picker(Model& model, const Node& node, int depth, std::optional<Move> hash_move) : depth_(depth) {
      MoveList moves;
      model.mechanics_.generate(node.position, moves);
      for (const Move move : moves) {
        moves_.add(move, move == hash_move ? 32767 : model.evaluation_.gain(node.position.turn, move));
      }
    }
    std::optional<Move> next() { return moves_.take_best(); }
    void reward_latest() {}
    bool is_worth_searching(bool on_pv) const { return on_pv || depth_ > 3 || moves_.taken() <= 12; }
    int reduction(bool /*on_pv*/) const { return depth_ >= 4 && moves_.taken() > 4 ? 2 : 0; }

   private:
    int depth_;
    ScoredMoves<MoveList::kCapacity> moves_;
  };

  explicit Model(const WorkerSetup& setup)
      : mechanics_(settings_of(setup.rules), army_size(setup.sample)), evaluation_(army_size(setup.sample)) {}

  const Mechanics& mechanics() const { return mechanics_; }
  Meter& meter() { return meter_; }

  void set_root(const Position& /*root*/) {}
  static Node play(const Node& node, Move move) {
    return {Mechanics::after(node.position, move), node.height + 1};
  }
  static int depth_cost(Move /*move*/) { return 1; }
  static int root_reduction(const Iteration& /*iteration*/, int /*index*/) { return 0; }

  static std::optional<Iteration> begin_iteration(const Position& /*root*/, const Iteration& last,
                                                  int max_depth) {
    if (last.depth >= max_depth) return std::nullopt;
    return Iteration{.depth = last.depth + 1};
  }

  std::optional<int> resolve(const Node& node, int /*depth*/, int /*alpha*/, int /*beta*/) const {
    const Outcome outcome = mechanics_.outcome(node.position);
    if (!outcome.is_over()) return std::nullopt;
    return score_of_result(node.position, outcome, node.height);
  }

  int evaluate(const Node& node) const { return evaluation_.lead(node.position); }

  Choice search_last_ply(const Node& node, int beta) {
    MoveList moves;
    mechanics_.generate(node.position, moves);
    const int lead = evaluate(node);
    const bool may_end = mechanics_.may_end_next_ply(node.position);
    Choice best{Move::pass(), -kInfinity};
    for (int i = 0; i < moves.size() && best.score < beta; ++i) {
      meter_.count();
      int score = lead + evaluation_.gain(node.position.turn, moves[i]);
      if (may_end) score = -resolve(play(node, moves[i]), 0, 0, 0).value_or(-score);
      if (score > best.score) best = {moves[i], score};
    }
    return best;
  }

  template <class Search>
  std::optional<int> guess_cutoff(Search& /*search*/, const Node& /*node*/, int /*depth*/, int /*beta*/) {
    return std::nullopt;
  }

  static Score score_of(const Position& /*root*/, int score, const Iteration& /*iteration*/) {
    return score_from(score);
  }

  void complete_line(const Position& /*root*/, Line& /*line*/) {}

 private:
  Mechanics mechanics_;
  PlainEvaluation evaluation_;
  Meter meter_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki
