// The order in which the mid-game search tries moves, and how much less it searches the late ones.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "games/reversi/eval/net.h"
#include "games/reversi/mechanics.h"
#include "search/model.h"
#include "search/scored_moves.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// How often each side's move on a square has lately caused a cutoff. A good move tends to stay good.
class History {
 public:
  int merit(Side side, Square square) const { return merits_[index_of(side)][square]; }

  void learn(Side side, Square square, bool has_cut_off) {
    int& merit = merits_[index_of(side)][square];
    merit += ((has_cut_off ? kFullMerit : -kFullMerit) - merit) >> kForgetting;
  }

 private:
  static constexpr int kFullMerit = 4096;
  static constexpr int kForgetting = 3;  // each lesson replaces an eighth

  std::array<std::array<int, kSquares>, 2> merits_{};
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
      model_.history().learn(node_.position.turn, moves_.move_at(i).to, i == latest_);
  }

  static bool is_worth_searching(bool /*on_pv*/) { return true; }

  int reduction(bool on_pv) const {
    if (on_pv || depth_ < kShallowestReduced || latest_ < kMovesNotReduced) return 0;
    const int shortfall = best_rank_ - moves_.priority_at(latest_);
    return shortfall > kShortfallForTwoPlies ? 2 : shortfall > kShortfallForOnePly ? 1 : 0;
  }

 private:
  using Moves = ScoredMoves<kSquares>;

  // Nearer the leaves, history alone ranks the moves.
  static constexpr int kShallowestRankedByNet = 3;
  static constexpr int kMeritPerHundredth = 64;
  static constexpr int kCostOfReply = 30;

  static constexpr int kShallowestReduced = 3;
  static constexpr int kMovesNotReduced = 1;
  static constexpr int kShortfallForOnePly = 150;
  static constexpr int kShortfallForTwoPlies = 450;

  void rank_moves() {
    for (const Square square : SquaresOf(unranked_)) {
      const int merit = model_.history().merit(node_.position.turn, square);
      const int rank =
          depth_ >= kShallowestRankedByNet ? look_at(square) + merit / kMeritPerHundredth : merit;
      moves_.add(Move::at(square), rank);
      best_rank_ = std::max(best_rank_, rank);
    }
    unranked_ = 0;
  }

  int look_at(Square square) {
    model_.counter().count();
    const Node child = model_.play(node_, Move::at(square));
    return -model_.evaluate(child) - kCostOfReply * count(model_.moves_at(child));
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
