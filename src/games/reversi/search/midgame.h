// How the alpha-beta plays Reversi to a fixed depth, with the net at its leaves.
#pragma once

#include <cstdlib>
#include <optional>

#include "games/reversi/mechanics.h"
#include "games/reversi/rules.h"
#include "games/reversi/search/board.h"
#include "games/reversi/search/forecast.h"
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
      : mechanics_(settings_of(setup.rules)),
        weights_(setup.weights.get(kNet)),
        evaluator_(weights_.as<Net>()) {}

  const Mechanics& mechanics() const { return mechanics_; }
  NodeCounter& counter() { return counter_; }
  History& history() { return history_; }
  const Sigmas& sigmas() const { return weights_.as<Net>().sigmas; }

  Bitboard moves_at(const Node& node) const { return evaluator_.moves_at(node); }
  void set_root(const Position& root) { evaluator_.set_root(root); }
  Node play(const Node& node, Move move) { return evaluator_.play(node, move); }
  [[gnu::noinline]] Judgement judgement_of(const Node& node) { return evaluator_.judgement_of(node); }
  int evaluate(const Node& node) { return judgement_of(node).score; }

  int evaluate_moves(const Node& node, Bitboard squares, EvaluatedMove* evaluated) {
    counter_.count(count(squares));
    return evaluator_.evaluate_moves(node, squares, evaluated);
  }

  // Makes the moves, and forecasts the positions after them. The threshold is from the enemy's side.
  int forecast_moves(const Node& node, Bitboard squares, int threshold, EvaluatedMove* moves,
                     Forecast* forecasts) {
    const ForecastNet& net = weights_.as<Net>().forecasts;
    if (net.is_fitted == 0 || count(node.position.empty()) - 1 > ForecastNet::kMostEmpties) {
      const int size = evaluate_moves(node, squares, moves);
      for (int i = 0; i < size; ++i) forecasts[i] = linear_forecast(moves[i], threshold);
      return size;
    }
    const int size = Evaluator::make_moves(node, squares, moves);
    counter_.count(size);
    std::array<Codes, kSquares> codes;
    for (int i = 0; i < size; ++i) evaluator_.follow(codes[i], node, moves[i]);
    for (int i = 0; i < size; ++i)
      forecasts[i] =
          net_forecast(net, codes[i], moves[i], threshold) + Forecast{from_hundredths(kStaticOdds)};
    return size;
  }

  static void learn(const Node& /*node*/, int /*depth*/, int /*score*/, Bound /*bound*/) {}

  static int aspiration_window() { return kAspirationWindow; }
  static int split_depth() { return kSplitDepth; }
  static int depth_cost(Move move) { return move.is_pass() ? 0 : 1; }
  static int reduction_without_hash_move(int /*depth*/) { return 0; }

  static int root_reduction(const Iteration& iteration, int index) {
    return iteration.solver_stage == 0 && iteration.depth >= kRootReductionDepth &&
                   index >= kUnreducedRootMoves
               ? 1
               : 0;
  }

  static std::optional<Iteration> begin_iteration(const Position& /*root*/, const Iteration& last,
                                                  int max_depth) {
    return one_ply_deeper(last, max_depth);
  }

  std::optional<int> solved_score(const Node& node, int /*depth*/, int /*alpha*/, int /*beta*/) const {
    const Bitboard own = node.position.mover, enemy = node.position.waiting;
    if (moves_at(node) != 0 || playable_squares(enemy, own) != 0) return std::nullopt;
    return kDisc * final_margin(own, enemy);
  }

  // Near the leaves the static score predicts the search, so this needs no look at the table.
  std::optional<int> futility(const Node& node, int depth, int beta) {
    if (depth > kDeepestStaticCut) return std::nullopt;
    const auto [score, volatility] = judgement_of(node);
    const int margin = widened(futility_margin(sigmas(), count(node.position.empty()), depth), volatility);
    if (score - margin >= beta && beta + margin < kHighestEstimate) return softened(beta, score - margin);
    const int low_margin = margin * kFailLowPercent / 100;
    if (score + low_margin < beta && beta - low_margin > -kHighestEstimate)
      return softened(beta - 1, score + low_margin);
    return std::nullopt;
  }

  // Nearly always the first move cuts off, so the moves are made one at a time and never sorted.
  [[gnu::noinline, gnu::flatten]] Choice search_last_ply(const Node& node, int beta) {
    const Bitboard moves = moves_at(node);
    if (moves == 0) [[unlikely]] {
      return {Move::pass(), -search_last_ply(play(node, Move::pass()), kInfinity).score};
    }
    Choice best{Move::pass(), -kInfinity};
    const Side side = node.position.turn;
    for (Bitboard tried = 0; tried != moves;) {
      const Square square = history_.best_of(side, moves ^ tried);
      counter_.count();
      const int score = -evaluator_.judgement_of(play(node, Move::at(square))).score;
      if (score > best.score) best = {Move::at(square), score};
      if (score >= beta) {
        for (const Square failed : SquaresOf(tried)) history_.update(side, failed, false);
        history_.update(side, square, true);
        break;
      }
      tried |= bit(square);
    }
    return best;
  }

  template <class Search>
  std::optional<int> probcut(Search& search, const Node& node, int depth, int beta) {
    if (depth <= kDeepestStaticCut) return std::nullopt;
    const auto [score, volatility] = judgement_of(node);
    const int percent = score < beta ? kProbCutPercent * kFailLowPercent / 100 : kProbCutPercent;
    const int margin =
        widened(sigma_at(sigmas(), count(node.position.empty()), depth) * percent / 100, volatility);
    const Prediction prediction = predict(search, node, score, probcut_depth(depth), beta, margin);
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
  Mechanics mechanics_;
  Weights weights_;
  Evaluator evaluator_;
  NodeCounter counter_;
  History history_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
