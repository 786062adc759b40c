// How the alpha-beta plays Reversi to a fixed depth, with the net at its leaves.
#pragma once

#include <array>
#include <cstdlib>
#include <optional>

#include "games/reversi/eval/evaluate.h"
#include "games/reversi/mechanics.h"
#include "games/reversi/rules.h"
#include "games/reversi/search/board.h"
#include "games/reversi/search/picker.h"
#include "games/reversi/search/probcut.h"
#include "search/worker.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Midgame {
 public:
  using MechanicsType = Mechanics;
  using Picker = MidgamePicker<Midgame>;
  static constexpr bool kTakesProofsFromTable = false;  // an exact margin never rests on a bare key

  explicit Midgame(const WorkerSetup& setup)
      : mechanics_(settings_of(setup.rules)), weights_(setup.weights.get(kNet)), net_(weights_.as<Net>()) {}

  const Mechanics& mechanics() const { return mechanics_; }
  NodeCounter& counter() { return counter_; }
  History& history() { return history_; }
  const Sigmas& sigmas() const { return net_.sigmas; }
  Bitboard moves_at(const Node& node) const { return line_[node.height].moves; }

  void set_root(const Position& root) {
    read_patterns(line_[0].patterns, root.mover, root.waiting);
    enter({root, 0});
  }

  [[gnu::flatten]] Node play(const Node& node, Move move) {
    const Position& position = node.position;
    const int height = node.height + 1;
    if (move.is_pass()) [[unlikely]] {
      update_for_pass(line_[height].patterns, line_[node.height].patterns);
      return enter({position.next(position.mover, position.waiting), height});
    }
    const Bitboard flips = flips_at(Board::of(position), move.to);
    update_for_move(line_[height].patterns, line_[node.height].patterns, move.to, flips);
    return enter({position.next(position.mover | flips | bit(move.to), position.waiting ^ flips), height});
  }

  static int aspiration_window() { return kAspirationWindow; }
  static int split_depth() { return kSplitDepth; }
  static int depth_cost(Move move) { return move.is_pass() ? 0 : 1; }
  static int root_reduction(const Iteration& /*iteration*/, int /*index*/) { return 0; }

  static std::optional<Iteration> begin_iteration(const Position& /*root*/, const Iteration& last,
                                                  int max_depth) {
    return one_ply_deeper(last, max_depth);
  }

  std::optional<int> solved_score(const Node& node, int /*depth*/, int /*alpha*/, int /*beta*/) const {
    const Bitboard own = node.position.mover, enemy = node.position.waiting;
    if (moves_at(node) != 0 || playable_squares(enemy, own) != 0) return std::nullopt;
    return kDisc * final_margin(own, enemy);
  }

  // ProbCut does this work: at small depths it predicts from the static score.
  static std::optional<int> futility(const Node& /*node*/, int /*depth*/, int /*beta*/) {
    return std::nullopt;
  }

  // Ordering, pruning and deepening all ask about the same positions, so recent answers are kept.
  [[gnu::noinline]] int evaluate(const Node& node) {
    const Board board = Board::of(node.position);
    const std::uint64_t key = board.key();
    std::uint64_t& cached = evaluation_cache_[key >> (64 - kCacheBits)];
    if (cached >> 16 == key << 16 >> 16) return static_cast<std::int16_t>(cached);
    const int score = estimate(net_, line_[node.height].patterns, board.own, board.enemy, moves_at(node));
    cached = key << 16 | static_cast<std::uint16_t>(score);
    return score;
  }

  [[gnu::noinline, gnu::flatten]] Choice search_last_ply(const Node& node, int beta) {
    if (moves_at(node) == 0) [[unlikely]] {
      return {Move::pass(), -search_last_ply(play(node, Move::pass()), kInfinity).score};
    }
    Picker picker(*this, node, 1, std::nullopt);
    Choice best{Move::pass(), -kInfinity};
    while (const std::optional<Move> move = picker.next()) {
      counter_.count();
      const int score = -evaluate(play(node, *move));
      if (score > best.score) best = {*move, score};
      if (score >= beta) {
        picker.reward_latest();
        break;
      }
    }
    return best;
  }

  template <class Search>
  std::optional<int> probcut(Search& search, const Node& node, int depth, int beta) {
    const int margin = sigma_at(sigmas(), count(node.position.empty()), depth) * kProbCutPercent / 100;
    const Prediction prediction = predict(search, node, evaluate(node), probcut_depth(depth), beta, margin);
    if (prediction == Prediction::unsure) return std::nullopt;
    return prediction == Prediction::above ? beta : beta - 1;
  }

  // No estimate reaches the greatest margin, and nothing can better it.
  static bool is_proof(int score) { return std::abs(score) == kDisc * kBestMargin; }
  static bool is_final(int score, int /*depth*/) { return is_proof(score); }

  static Score score_of(const Position& /*root*/, int score, const Iteration& /*iteration*/) {
    return {.centi = score};
  }
  void complete_line(const Position& /*root*/, Line& /*line*/) {}

 private:
  static constexpr int kCacheBits = 11;

  struct Step {
    Patterns patterns;
    Bitboard moves;
  };

  Node enter(const Node& node) {
    line_[node.height].moves = moves_of(Board::of(node.position));
    return node;
  }

  Mechanics mechanics_;
  Weights weights_;
  const Net& net_;
  NodeCounter counter_;
  History history_;
  std::array<Step, kMaxHeight + 1> line_{};
  std::array<std::uint64_t, 1 << kCacheBits> evaluation_cache_{};  // 48 bits of a key, then its score
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
