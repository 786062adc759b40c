// Principal-variation search, for both games. Scores are fail-soft.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/claims.h"
#include "search/hash_table.h"
#include "search/model.h"
#include "simd/hot.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <SearchModel Model>
class AlphaBeta {
 public:
  // `claims` is null if no other thread searches the same tree.
  AlphaBeta(Model& model, HashTable& table, Claims* claims = nullptr)
      : model_(model), table_(table), claims_(claims) {}

  // The mover's score for a move. Unless it is the first of its node, a null window tests it first, and a
  // move that passes is searched again: without its reduction, and then with the whole window.
  template <bool kOnPv>
  int search_move(const Node& node, Move move, int depth, int reduction, bool is_first, int alpha, int beta) {
    model_.counter().count();
    const Node child = model_.play(node, move);
    const int below = depth - Model::depth_cost(move);
    if (below - reduction > 1) table_.prefetch(model_.mechanics().key(child.position));
    if (!kOnPv || !is_first) {
      int score = -null_window(child, below - reduction, -alpha);
      if (score > alpha && reduction > 0) score = -null_window(child, below, -alpha);
      if (!kOnPv || score <= alpha || score >= beta) {
        if (kOnPv) lengths_[child.height] = 0;
        return score;
      }
    }
    return -search<true>(child, below, -beta, -alpha);
  }

  // The same for a later move that this thread keeps to itself. Nothing, if another thread has taken it.
  template <bool kOnPv>
  std::optional<int> search_move_if_free(const Node& node, Move move, int depth, int reduction, int alpha,
                                         int beta) {
    const std::uint64_t key = model_.mechanics().key(Model::MechanicsType::after(node.position, move));
    if (claims_->has(key)) return std::nullopt;
    claims_->add(key);
    const int score = search_move<kOnPv>(node, move, depth, reduction, false, alpha, beta);
    claims_->remove(key);
    return score;
  }

  bool shares_moves_at(int depth) const { return claims_ != nullptr && depth >= Model::split_depth(); }

  int null_window(const Node& node, int depth, int beta) {
    return search<false>(node, depth, beta - 1, beta);
  }

  // The best play found from the last node that was searched with an open window at this height.
  std::span<const Move> variation(int height) const { return {variations_[height].data(), lengths_[height]}; }

 private:
  void extend_variation(int height, Move move, std::size_t tail_length) {
    variations_[height][0] = move;
    std::copy_n(variations_[height + 1].begin(), tail_length, variations_[height].begin() + 1);
    lengths_[height] = tail_length + 1;
  }

  // A shallow search that did not settle the node may still have found a good move.
  std::optional<Move> move_left_by_probcut(std::uint64_t key) const {
    const std::optional<HashEntry> entry = table_.find(key);
    return entry && entry->bound != Bound::upper ? std::optional(entry->move) : std::nullopt;
  }

  template <bool kOnPv>
  int search(const Node& node, int depth, int alpha, int beta) {
    if (kOnPv) lengths_[node.height] = 0;
    if (const std::optional<int> score = model_.solved_score(node, depth, alpha, beta)) return *score;
    // Mate distance pruning: even a win with the next move would not raise alpha.
    if (const int soonest_win = kWin - node.height - 1; soonest_win <= alpha) return soonest_win;
    if (depth <= 0) return model_.evaluate(node);
    // Futility pruning.
    if (beta - alpha == 1) {
      if (const std::optional<int> score = model_.futility(node, depth, beta)) return *score;
    }
    if (node.height >= kMaxHeight - 1) return model_.evaluate(node);
    if (model_.counter().must_stop()) return 0;
    if (depth == 1) {
      const Choice best = model_.search_last_ply(node, beta);
      if (kOnPv) extend_variation(node.height, best.move, 0);
      return best.score;
    }

    const std::uint64_t key = model_.mechanics().key(node.position);
    const std::optional<HashEntry> known = table_.find(key);
    if constexpr (!kOnPv) {
      // Transposition cutoff.
      if (known && known->depth >= depth) {
        const int score = delayed(known->score, node.height);
        const bool is_trusted = Model::kTakesProofsFromTable || !Model::is_proof(score);
        if (is_trusted && known->settles(score, alpha, beta)) return score;
      }
      // ProbCut.
      if (const std::optional<int> score = model_.probcut(*this, node, depth, beta)) return *score;
    }

    const std::optional<Move> hash_move = known ? known->move : move_left_by_probcut(key);
    // Internal iterative reduction.
    if (!hash_move) depth -= Model::reduction_without_hash_move(depth);
    const Choice best = search_moves<kOnPv>(node, depth, hash_move, alpha, beta);
    if (model_.counter().has_stopped()) return 0;
    const Bound bound = best.score >= beta ? Bound::lower : best.score > alpha ? Bound::exact : Bound::upper;
    model_.learn(node, depth, best.score, bound);
    if (!known || depth + kReplacementSlack >= known->depth || bound == Bound::exact) {
      // The table holds a win's distance from its own position, not from the root.
      table_.store(key, {.score = static_cast<std::int16_t>(delayed(best.score, -node.height)),
                         .move = bound == Bound::upper ? hash_move.value_or(best.move) : best.move,
                         .depth = static_cast<std::uint8_t>(depth),
                         .bound = bound});
    }
    return best.score;
  }

  // ABDADA: all threads join in on the first move, which usually decides, and defer a later one that is
  // taken.
  template <bool kOnPv>
  Choice search_moves(const Node& node, int depth, std::optional<Move> hash_move, int alpha, int beta) {
    constexpr int kPlacesDeferred = 64;
    typename Model::Picker picker(model_, node, depth, hash_move);
    Choice best{Move::pass(), -kInfinity};
    const auto is_decided_by = [&](Move move, int score) {
      if (model_.counter().has_stopped()) return true;
      if (score <= best.score) return false;
      best = {move, score};
      if (kOnPv && score > alpha) extend_variation(node.height, move, lengths_[node.height + 1]);
      if (score >= beta) picker.reward_latest();
      alpha = std::max(alpha, score);
      return score >= beta;
    };

    std::uint64_t deferred = 0;  // a bit for each of the picker's places
    // Late move pruning. While every move so far loses, none is skipped: a reported win or loss is then a
    // proof.
    while (best.score < -kMaxEstimate || picker.wants_more(kOnPv)) {
      const std::optional<Move> move = picker.next();
      if (!move) break;
      const bool is_first = best.score == -kInfinity;
      // Futility pruning, by the move's own static score.
      if (const std::optional<int> bound = is_first ? std::nullopt : picker.futility(kOnPv, alpha)) {
        best.score = std::max(best.score, *bound);
        continue;
      }
      // Late move reductions, and the extension of a forced move.
      const int reduction = is_first ? 0 : picker.reduction(kOnPv, alpha);
      const int extension = is_first ? picker.extension() : 0;
      const std::optional<int> score =
          shares_moves_at(depth) && !is_first && picker.place() < kPlacesDeferred
              ? search_move_if_free<kOnPv>(node, *move, depth, reduction, alpha, beta)
              : search_move<kOnPv>(node, *move, depth + extension, reduction, is_first, alpha, beta);
      if (!score) deferred |= bit(picker.place());
      if (score && is_decided_by(*move, *score)) return best;
    }
    for (const int place : BitsOf(deferred)) {
      const Move move = picker.return_to(place);
      const int score =
          search_move<kOnPv>(node, move, depth, picker.reduction(kOnPv, alpha), false, alpha, beta);
      if (is_decided_by(move, score)) break;
    }
    return best;
  }

  Model& model_;
  HashTable& table_;
  Claims* claims_;
  std::array<std::array<Move, kMaxHeight>, kMaxHeight + 1> variations_{};
  std::array<std::size_t, kMaxHeight + 1> lengths_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone
