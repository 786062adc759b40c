// How the best-first search plays Reversi. The net gives each move a score and a volatility, which is its
// doubt.
#pragma once

#include <algorithm>
#include <span>

#include "games/reversi/search/midgame.h"
#include "games/reversi/search/wipe_out.h"
#include "search/tree_search.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class TreeModel {
 public:
  using MechanicsType = Mechanics;
  static constexpr int kMostGuesses = kSquares;

  explicit TreeModel(Midgame& midgame) : midgame_(midgame), wipe_outs_(midgame.counter()) {}

  const Mechanics& mechanics() const { return midgame_.mechanics(); }
  NodeCounter& counter() { return midgame_.counter(); }
  void set_root(const Position& root) { midgame_.set_root(root); }
  Node play(const Node& node, Move move) { return midgame_.play(node, move); }

  static TreeStyle tree_style() {
    return {.temperature = kTemperature,
            .tail = kTail,
            .choice_worth = kChoiceWorth,
            .tempo = kTempo,
            .own_share = kOwnShare,
            .doubt_decay = kDoubtDecay,
            .doubt_kept = kDoubtKept,
            .doubt_passed = kDoubtPassed,
            .ply_cost = kPlyCost,
            .size_cost = kSizeCost,
            .doubt_rebate = kDoubtRebate,
            .step = kStep,
            .surprise_cost = kSurpriseCost,
            .root_width = kRootWidth,
            .root_rebate = kRootRebate,
            .size_worth = kSizeWorth,
            .time_if_close = kTimeIfClose,
            .lead_that_halves_time = kLeadThatHalvesTime,
            .haste = kHaste};
  }

  static bool may_be_proof(int score) { return std::abs(score) >= kLopsidedScore; }
  static int as_estimate(int score) { return std::clamp(score, -kHighestEstimate, kHighestEstimate); }
  // A depth of all the empty squares is the solver's.
  static int most_rounds_told(const Position& root) { return std::max(1, count(root.empty()) - 1); }

  std::optional<int> settled_score(const Node& node) {
    if (const std::optional<int> score = midgame_.solved_score(node, 0, 0, 0)) return score;
    const std::optional<int> margin = wipe_outs_.margin_if_few_discs(Board::of(node.position), kWipeOutPlies);
    return margin ? std::optional(kDisc * *margin) : std::nullopt;
  }

  int guess_moves(const Node& node, std::span<Guess> guesses) {
    const int sigma = sigma_at(midgame_.sigmas(), count(node.position.empty()) - 1, kDeepestStaticCut);
    const Bitboard moves = midgame_.moves_at(node);
    if (moves == 0) {
      const auto [score, volatility] = midgame_.judgement_of(node);
      guesses[0] = {Move::pass(), score, doubt_of(sigma, volatility)};
      return 1;
    }
    std::array<EvaluatedMove, kSquares> evaluated;
    const int size = midgame_.evaluate_moves(node, moves, evaluated.data());
    for (int i = 0; i < size; ++i)
      guesses[i] = {Move::at(evaluated[i].square), evaluated[i].score,
                    doubt_of(sigma, evaluated[i].volatility)};
    return size;
  }

 private:
  static constexpr int kUsualSigma = 3 * kDisc, kLopsidedScore = 56 * kDisc, kWipeOutPlies = 4;
  static_assert(Belief::kUsualDoubt == kUsualVolatility);

  static int doubt_of(int sigma, int volatility) {
    return std::clamp(sigma * volatility / kUsualSigma, 1, Belief::kMostDoubt);
  }

  Midgame& midgame_;
  WipeOuts wipe_outs_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
