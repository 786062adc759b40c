// The order in which Ugolki's search tries moves, and how much less it searches the late ones.
#pragma once

#include <algorithm>

#include "games/ugolki/search/evaluator.h"
#include "games/ugolki/search/selectivity.h"
#include "search/scored_moves.h"

namespace cornerstone::ugolki {

CORNERSTONE_BEGIN_HOT

// Gives the hash move before generating any other, then the rest by their scores. Near the leaves, moves
// backward come last and are seldom reached.
template <class Model>
class MovePicker {
 public:
  MovePicker(Model& model, const Node& node, int depth, std::optional<Move> hash_move)
      : model_(model), node_(node), depth_(depth) {
    const bool fits = hash_move && !hash_move->is_pass() && has(node.position.mover, hash_move->from) &&
                      has(node.position.empty(), hash_move->to);
    if (fits) hash_move_ = *hash_move;
  }

  std::optional<Move> next() {
    if (stage_ == Stage::none) {
      stage_ = Stage::hash_move;
      if (!hash_move_.is_pass()) {
        model_.evaluate_move(node_, hash_move_);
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
    model_.note_move_score(node_, moves_.priority_at(place));
    return moves_.move_at(place);
  }

  void reward_latest() {}

  bool is_worth_searching(bool on_pv) const { return index() < late_move_count(depth_, on_pv); }

  static std::optional<int> futility(bool /*on_pv*/, int /*alpha*/) { return std::nullopt; }

  int reduction(bool on_pv, int /*alpha*/) const {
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
    const bool backward = !forward || depth_ > kForwardOnlyDepth;
    stage_ = backward ? Stage::all : Stage::forward;
    model_.evaluator().prepare(node_);
    const Destinations men = model_.mechanics().destinations(node_.position);
    const int listed = moves_.size();
    for (int i = 0; i < men.size; ++i) {
      const Bitboard ahead = not_behind(node_.position.turn, men.from[i]);
      for (const Square to : SquaresOf(men.to[i] & ((forward ? ahead : 0) | (backward ? ~ahead : 0)))) {
        const Move move = Move::between(men.from[i], to);
        if (move != hash_move_) moves_.add(move, model_.evaluator().score_after(node_, move));
      }
    }
    if (backward && moves_.size() == 0 && hash_move_.is_pass()) {
      moves_.add(Move::pass(), model_.evaluator().score_after(node_, Move::pass()));
    }
    model_.counter().count(moves_.size() - listed);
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
