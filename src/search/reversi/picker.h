// The order in which the mid-game search tries moves, and how much less it searches the late ones.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "eval/reversi/net.h"
#include "games/reversi/mechanics.h"
#include "search/model.h"
#include "search/reversi/claims.h"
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
      : model_(model),
        node_(node),
        depth_(depth),
        claims_(depth >= kShallowestClaimed ? model.claims() : nullptr),
        unranked_(model.moves_at(node)) {
    if (claims_ != nullptr) claims_->add(Mechanics::key(node.position));
    const Move first = hash_move.value_or(Move::pass());
    if (unranked_ == 0) {
      moves_.add(Move::pass(), Moves::kTopPriority);
    } else if (!first.is_pass() && has(unranked_, first.to)) {
      moves_.add(first, Moves::kTopPriority);
      unranked_ ^= bit(first.to);
    }
  }

  ~MidgamePicker() {
    if (claims_ != nullptr) claims_->remove(Mechanics::key(node_.position));
  }
  MidgamePicker(const MidgamePicker&) = delete;
  MidgamePicker& operator=(const MidgamePicker&) = delete;

  // The other moves are ranked only if the hash move was not enough.
  std::optional<Move> next() {
    if (moves_.taken() == moves_.size()) rank_moves();
    while (const std::optional<Move> move = moves_.take_best()) {
      latest_ = moves_.taken() - 1;
      if (claims_ == nullptr || latest_ == 0 || !is_claimed(*move)) return move;
      put_off_ |= bit(latest_);
    }
    if (put_off_ == 0) return std::nullopt;
    latest_ = lowest(put_off_);
    put_off_ ^= bit(latest_);
    return moves_.move_at(latest_);
  }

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

  static constexpr int kShallowestClaimed = 6;

  // Nearer the leaves, history alone ranks the moves.
  static constexpr int kShallowestRankedByNet = 3;
  static constexpr int kMeritPerHundredth = 64;
  static constexpr int kCostOfReply = 30;

  static constexpr int kShallowestReduced = 3;
  static constexpr int kMovesNotReduced = 1;
  static constexpr int kShortfallForOnePly = 150;
  static constexpr int kShortfallForTwoPlies = 450;

  bool is_claimed(Move move) const {
    return claims_->has(Mechanics::key(Mechanics::after(node_.position, move)));
  }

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
    model_.meter().count();
    const Node child = model_.play(node_, Move::at(square));
    return -model_.evaluate(child) - kCostOfReply * count(model_.moves_at(child));
  }

  Model& model_;
  const Node& node_;
  int depth_;
  Claims* claims_;
  Bitboard unranked_;
  std::uint64_t put_off_ = 0;  // a bit for each place in `moves_` that another thread was busy with
  int latest_ = 0;
  int best_rank_ = -kInfinity;
  Moves moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
