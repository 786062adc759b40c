// The order in which Ugolki's search tries moves, and how much less it searches the late ones.
#pragma once

#include <algorithm>
#include <cstdint>

#include "games/ugolki/search/history.h"
#include "games/ugolki/search/ranking.h"
#include "games/ugolki/search/selectivity.h"

namespace cornerstone::ugolki {

CORNERSTONE_BEGIN_HOT

// Gives the hash move, and then the others by their scores. Near the leaves, moves backward come last and are
// seldom reached.
template <class Model>
class MovePicker {
 public:
  MovePicker(Model& model, const Node& node, int depth, std::optional<Move> hash_move)
      : model_(model), node_(node), depth_(depth) {
    const Ranking& ranking = model.rankings().of(node.position, depth > kForwardOnlyDepth);
    std::ranges::copy(ranking.moves, moves_.begin());
    size_ = ranking.size;
    is_whole_ = ranking.is_whole;
    volatility_ = ranking.volatility;
    inverse_volatility_ = kInverseOfOne * kUsualVolatility / volatility_;
    bring_best_forward();
    best_score_ = moves_[0].score();
    if (hash_move && *hash_move != moves_[0].move()) put_first(*hash_move);
  }

  std::optional<Move> next() {
    if (given_ == size_ && !is_whole_) {
      size_ = model_.rankings().add_the_rest(node_.position, moves_.data(), size_);
      is_whole_ = true;
    }
    if (given_ == size_) return std::nullopt;
    if (given_ > 0) bring_best_forward();
    return return_to(given_++);
  }

  int place() const { return latest_; }

  Move return_to(int place) {
    latest_ = place;
    model_.note_move_score(node_, latest());
    return moves_[place].move();
  }

  void reward_latest() {
    for (int i = 0; i <= latest_; ++i)
      model_.history().update(node_.position.turn, moves_[i].move(), depth_, i == latest_);
  }

  // A move that stands far above the rest is no choice, and so costs no depth.
  int extension() const {
    constexpr int kHighestExtended = 50;
    if (size_ < 3 || node_.height >= kHighestExtended) return 0;
    return moves_[0].score() - std::max(moves_[1].score(), moves_[2].score()) > kForcedGap ? 1 : 0;
  }

  bool wants_more(bool on_pv) const { return !is_futile_ && given_ < late_move_count(depth_, on_pv); }

  // The child would prune itself, and so would those after it.
  std::optional<int> futility(bool on_pv, int alpha) {
    const int depth = depth_ - 1 - reduction(on_pv, alpha), score = moves_[latest_].score();
    const int ceiling = score + latest().futility_margin(depth);
    is_futile_ = ceiling <= alpha && depth <= kFutilityDepth && is_estimate(score) && is_estimate(alpha);
    return is_futile_ ? std::optional(ceiling) : std::nullopt;
  }

  int reduction(bool on_pv, int alpha) const {
    const int score = moves_[latest_].score();
    const int gap = best_score_ - score, shortfall = is_estimate(alpha) ? alpha - score : 0;
    const int for_score =
        (gap * kGapReduction + shortfall * kShortfallReduction) * inverse_volatility_ / kInverseOfOne;
    const int relief = history_of(latest_) * kHistoryRelief / History::kHighest + (on_pv ? kPvRelief : 0);
    const int plies = kReductionBase + late_move_reduction(depth_, latest_) + for_score - relief;
    return std::clamp(plies / kPly, 0, depth_ - 2);
  }

 private:
  static constexpr int kInverseOfOne = 256;

  Estimate latest() const { return {moves_[latest_].score(), volatility_}; }
  int history_of(int place) const { return model_.history().of(node_.position.turn, moves_[place].move()); }

  // Corrections are small, so only the next few moves by the net's order can be the best.
  void bring_best_forward() {
    for (; corrected_ < std::min(size_, given_ + kCandidates); ++corrected_)
      moves_[corrected_] = model_.corrected(node_.position, moves_[corrected_]);
    int best = given_, highest = INT32_MIN;
    for (int place = given_; place < corrected_; ++place) {
      const int rank = moves_[place].score() * History::kHighest + history_of(place) * kHistoryWorth;
      best = rank > highest ? place : best;
      highest = std::max(highest, rank);
    }
    for (; best > given_; --best) std::swap(moves_[best], moves_[best - 1]);
  }

  void put_first(Move move) {
    int place = 0;
    while (place < size_ && moves_[place].move() != move) ++place;
    if (place == size_) {
      const Position& position = node_.position;
      if (move.is_pass() || !has(position.mover, move.from) || !has(position.empty(), move.to)) return;
      moves_[size_++] = {move, model_.evaluate_move(position, move)};
    }
    if (place >= corrected_) {
      moves_[place] = model_.corrected(node_.position, moves_[place]);
      ++corrected_;
    }
    for (; place > 0; --place) std::swap(moves_[place], moves_[place - 1]);
  }

  Model& model_;
  const Node& node_;
  int depth_;
  int size_;
  int given_ = 0;
  int corrected_ = 0;
  int latest_ = -1;
  int best_score_;
  int volatility_;
  int inverse_volatility_;
  bool is_whole_;
  bool is_futile_ = false;
  std::array<ScoredMove, MoveList::kCapacity> moves_;
};

CORNERSTONE_END_HOT

}  // namespace cornerstone::ugolki
