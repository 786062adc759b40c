// Orders the solver's moves by the cost of the proof. It looks ahead with the net for a small share of that
// cost, and spreads its nodes as the proof is likely to.
#pragma once

#include <algorithm>
#include <array>

#include "games/reversi/search/candidates.h"
#include "games/reversi/search/midgame.h"
#include "games/reversi/search/small_solver.h"
#include "games/reversi/search/solver_table.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Lookahead {
 public:
  Lookahead(Midgame& midgame, HashTable& table) : midgame_(midgame), table_(table) {}

  // The node must be the root of the mid-game's line. Returns the squares of the moves whose positions are
  // worth ranking in turn, however few squares they have empty.
  Bitboard rank(const Node& root, Bitboard squares, int threshold, int stage, ScoredMoves<kSquares>& moves) {
    constexpr float kRanksPerNat = 300;
    stage_ = stage;
    Candidates candidates;
    expand(root, squares, threshold, candidates);
    look_further(root, threshold, candidates);

    Bitboard costly = 0;
    for (int i = 0; i < candidates.size(); ++i) {
      const auto& [forecast, replies, square] = candidates[i];
      moves.add(Move::at(square), -static_cast<int>(kRanksPerNat * rough_log(candidates.price(i))));
      // An order saves nothing where every move fails.
      const float stake = forecast[kWinCost] + std::min(0.0F, forecast[kOdds]);
      costly |= Bitboard{stake > from_hundredths(kCostWorthRanking)} << square;
    }
    return costly;
  }

 private:
  static constexpr int kFewestEmpties = 12;

  float budget_for(const Node& root, const Candidates::Outlook& outlook) const {
    const int extra_empties = count(root.position.empty()) - kEmptiesOfFullPass;
    const int saving = kSavingPerStageAndEmpty * (kExactStage - stage_) * extra_empties;
    return rough_exp(from_hundredths(kLookaheadPower) * outlook.forecast[kWinCost] +
                     from_hundredths(kLookaheadChancePower) * rough_log(outlook.chance) -
                     from_hundredths(kLookaheadThrift + saving));
  }

  void look_further(const Node& root, int threshold, Candidates& candidates) {
    const Candidates::Outlook outlook = candidates.outlook();
    const float budget = budget_for(root, outlook);
    if (budget < kLeastLookahead) return;
    float total = 0;
    for (int i = 0; i < candidates.size(); ++i) total += candidates.favour(i, outlook);
    // The favourite needs no more than its rivals get.
    for (int i = 0; i < candidates.size(); ++i) {
      const float favour = std::min(candidates.favour(i, outlook), total - 1);
      refine(root, threshold, candidates, i, budget * favour / total);
    }
  }

  [[gnu::noinline, gnu::flatten]] void expand(const Node& node, Bitboard squares, int threshold,
                                              Candidates& candidates) {
    const Board board = Board::of(node.position);
    const bool may_be_known = count(board.empty()) - 1 > SmallSolver::kMostEmpties;
    if (may_be_known) {
      for (const Square square : SquaresOf(squares)) table_.prefetch(after(board, square));
    }
    std::array<EvaluatedMove, kSquares> evaluated;
    std::array<Forecast, kSquares> forecasts;
    const int size = midgame_.forecast_moves(node, squares, -threshold, evaluated.data(), forecasts.data());
    for (int i = 0; i < size; ++i) {
      const EvaluatedMove& move = evaluated[i];
      Candidates::Candidate candidate{forecasts[i], move.replies, move.square};
      if (std::abs(threshold) >= kLopsidedThreshold)
        allow_for_stable_discs(move.child, -threshold, candidate);
      if (may_be_known) take_in(table_.find(move.child), -threshold, candidate);
      candidates.add(candidate);
    }
  }

  // Near the greatest margin, a few stable discs of one side settle the question.
  void allow_for_stable_discs(Board board, int threshold, Candidates::Candidate& candidate) const {
    const int stable = count(stability_.stable_among(threshold < 0 ? board.own : board.enemy, board.empty()));
    const int needed = (kBestMargin + 1 - std::abs(threshold)) / 2 - stable;
    const float if_held = from_hundredths(kSavingPerDiscIfHeld * std::max(0, kDiscsNearIfHeld - needed));
    const float if_not = from_hundredths(kSavingPerDiscIfNot * std::max(0, kDiscsNearIfNot - needed));
    if (needed <= 0) return settle(threshold < 0, from_hundredths(kSavingIfStable), candidate);
    candidate.forecast -= threshold < 0 ? Forecast{0, if_held, if_not} : Forecast{0, if_not, if_held};
  }

  static void settle(bool is_win, float saving, Candidates::Candidate& candidate) {
    candidate.forecast[kOdds] = is_win ? kSurestOdds : -kSurestOdds;
    candidate.forecast -= is_win ? Forecast{0, saving, 0} : Forecast{0, 0, saving};
    candidate.replies = 0;
  }

  void take_in(const SolverEntry& known, int threshold, Candidates::Candidate& candidate) const {
    if (!known.bounds.settle(threshold)) return;
    const bool is_win = known.bounds.lower > threshold;
    if (known.stage < stage_) {
      candidate.forecast += Forecast{from_hundredths(is_win ? kOddsOfEarlierStage : -kOddsOfEarlierStage)};
    } else {
      // A selective answer leaves the proof to be made, by the move that is chosen now.
      settle(is_win, from_hundredths(known.stage == kExactStage ? kSavingIfProved : kSavingIfGuessed),
             candidate);
    }
  }

  // Improves one candidate's forecast, with about so many evaluations.
  void refine(const Node& node, int threshold, Candidates& candidates, int index, float budget) {
    const auto& [forecast, replies, square] = candidates[index];
    const float left = budget - static_cast<float>(count(replies));
    if (left < 0 || replies == 0 || count(node.position.empty()) < kFewestEmpties) return;
    const Forecast found = search(midgame_.play(node, Move::at(square)), replies, -threshold, left);
    const float kept = from_hundredths(kStaticShare) / (1 + left / kNodesThatHalveStaticShare);
    candidates.revise(index, within_limits(found + (forecast - found) * kept));
  }

  // A win needs one move, and a loss all of them.
  [[gnu::noinline]] Forecast search(const Node& node, Bitboard moves, int threshold, float budget) {
    constexpr float kLeastBudget = 4;
    Candidates candidates;
    expand(node, moves, threshold, candidates);
    const Candidates::Outlook outlook = candidates.outlook();
    if (budget <= kLeastBudget || midgame_.counter().must_stop()) return outlook.forecast;
    float total = 0;
    for (int i = 0; i < candidates.size(); ++i) total += candidates.favour(i, outlook);
    const float odds = rough_exp(outlook.forecast[kOdds]), for_loss = budget / (1 + odds);
    for (int i = 0; i < candidates.size(); ++i) {
      refine(node, threshold, candidates, i,
             (budget - for_loss) * candidates.favour(i, outlook) / total +
                 for_loss * candidates.waste(i) / outlook.loss_cost);
    }
    return candidates.outlook().forecast;
  }

  Midgame& midgame_;
  SolverTable table_;
  StabilityCutoff stability_;
  int stage_ = kExactStage;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
