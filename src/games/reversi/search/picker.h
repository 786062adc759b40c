// The order in which the mid-game search tries moves, and how much less it searches the late ones.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "games/reversi/eval/net.h"
#include "games/reversi/mechanics.h"
#include "games/reversi/search/parameters.h"
#include "search/model.h"
#include "search/scored_moves.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// The history heuristic: how often each side's move on a square has lately caused a cutoff. A good move tends
// to stay good.
class History {
 public:
  int score(Side side, Square square) const { return scores_[index_of(side)][square]; }

  void update(Side side, Square square, bool has_cut_off) {
    int& score = scores_[index_of(side)][square];
    score += ((has_cut_off ? kHighestScore : -kHighestScore) - score) >> kHistoryDecay;
  }

 private:
  static constexpr int kHighestScore = 4096;

  std::array<std::array<int, kSquares>, 2> scores_{};
};

template <class Model>
class MidgamePicker {
 public:
  MidgamePicker(Model& model, const Node& node, int depth, std::optional<Move> hash_move)
      : model_(model), node_(node), depth_(depth), unranked_(model.moves_at(node)) {
    const Move first = hash_move.value_or(Move::pass());
    if (unranked_ == 0) {
      moves_.add(Move::pass(), Moves::kTopPriority);
    } else if (!first.is_pass() && has(unranked_, first.to)) {
      moves_.add(first, Moves::kTopPriority);
      unranked_ ^= bit(first.to);
    }
  }

  // The other moves are ranked only if the hash move was not enough.
  std::optional<Move> next() {
    if (moves_.taken() == moves_.size()) rank_moves();
    latest_ = moves_.taken();
    return moves_.take_best();
  }

  int place() const { return latest_; }
  Move return_to(int place) { return moves_.move_at(latest_ = place); }

  void reward_latest() {
    if (model_.moves_at(node_) == 0) return;
    for (int i = 0; i <= latest_; ++i)
      model_.history().update(node_.position.turn, moves_.move_at(i).to, i == latest_);
  }

  static bool is_worth_searching(bool /*on_pv*/) { return true; }

  int reduction(bool on_pv) const {
    if (on_pv || depth_ < kReductionDepth || latest_ < kMovesNotReduced) return 0;
    const int gap = best_rank_ - moves_.priority_at(latest_);
    return gap > kGapForTwoPlies ? 2 : gap > kGapForOnePly ? 1 : 0;
  }

 private:
  using Moves = ScoredMoves<kSquares>;

  void rank_moves() {
    for (const Square square : SquaresOf(unranked_)) {
      const int score = model_.history().score(node_.position.turn, square);
      const int rank = depth_ >= kNetOrderingDepth ? look_at(square) + score / kHistoryDivisor : score;
      moves_.add(Move::at(square), rank);
      best_rank_ = std::max(best_rank_, rank);
    }
    unranked_ = 0;
  }

  int look_at(Square square) {
    model_.counter().count();
    const Node child = model_.play(node_, Move::at(square));
    return -model_.evaluate(child) - kMobilityCost * count(model_.moves_at(child));
  }

  Model& model_;
  const Node& node_;
  int depth_;
  Bitboard unranked_;
  int latest_ = 0;
  int best_rank_ = -kInfinity;
  Moves moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
