// The order in which the mid-game search tries moves, and how much less it searches the poor ones.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "games/reversi/mechanics.h"
#include "games/reversi/search/evaluator.h"
#include "games/reversi/search/parameters.h"
#include "games/reversi/search/probcut.h"
#include "search/model.h"
#include "search/scored_moves.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// The history heuristic: how often each side's move on a square has lately caused a cutoff. A good move tends
// to stay good.
class History {
 public:
  int score(Side side, Square square) const { return scores_[index_of(side)][square]; }

  Square best_of(Side side, Bitboard squares) const {
    int best = INT32_MIN;
    for (const Square square : SquaresOf(squares))
      best = std::max(best, score(side, square) * kSquares + square);
    return best & (kSquares - 1);
  }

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

  static int extension() { return 0; }
  static bool wants_more(bool /*on_pv*/) { return true; }

  // The child would prune itself, and this saves making the move.
  std::optional<int> futility(bool on_pv, int alpha) const {
    if (!has_scores() || depth_ - 1 > kDeepestFutileMove) return std::nullopt;
    const int margin = widened(futility_margin(model_.sigmas(), empties(), depth_ - 1), latest().volatility) +
                       (on_pv ? kFutilityOnPv : 0);
    const int hope = latest().score + margin;
    if (hope > alpha || alpha + margin >= kHighestEstimate) return std::nullopt;
    return softened(alpha, hope);
  }

  int reduction(bool on_pv, int alpha) const {
    if (!has_scores()) return 0;
    const int sigma = std::max(1, widened(sigma_at(model_.sigmas(), empties(), 2), latest().volatility));
    const int behind_best = best_rank_ - moves_.priority_at(latest_);
    const int below_alpha = std::max(alpha - latest().score, -sigma);
    const int hundredths = kReductionBase + kReductionPerPly * depth_ - (on_pv ? kReductionSparedOnPv : 0) +
                           (behind_best * kReductionBehindBest + below_alpha * kReductionBelowAlpha) / sigma;
    return std::clamp(hundredths / 100, 0, std::min(depth_ - 2, kMostReduction));
  }

 private:
  using Moves = ScoredMoves<kSquares>;

  bool has_scores() const { return depth_ >= kNetOrderingDepth; }
  const Judgement& latest() const { return judgements_[moves_.move_at(latest_).to]; }
  int empties() const { return count(node_.position.empty()); }

  void rank_moves() {
    if (unranked_ == 0) return;
    if (has_scores()) {
      std::array<EvaluatedMove, kSquares> evaluated;
      const int size = model_.evaluate_moves(node_, unranked_, evaluated.data());
      for (int i = 0; i < size; ++i) {
        const EvaluatedMove& move = evaluated[i];
        judgements_[move.square] = {move.score, move.volatility};
        const int rank = move.score - kMobilityCost * count(move.replies);
        moves_.add(Move::at(move.square), rank);
        best_rank_ = std::max(best_rank_, rank);
      }
    } else {
      for (const Square square : SquaresOf(unranked_))
        moves_.add(Move::at(square), model_.history().score(node_.position.turn, square));
    }
    unranked_ = 0;
  }

  Model& model_;
  const Node& node_;
  int depth_;
  Bitboard unranked_;
  int latest_ = 0;
  int best_rank_ = -kInfinity;
  Moves moves_;
  std::array<Judgement, kSquares> judgements_;  // by square, for each move that the net has ranked
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
