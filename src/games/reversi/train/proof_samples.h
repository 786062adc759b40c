// Draws the questions that the solver meets, by walking down the likely proofs of self-play positions.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "base/random.h"
#include "base/symmetry.h"
#include "games/reversi/search/solver.h"
#include "games/reversi/train/self_play.h"

namespace cornerstone::reversi {

struct ProofSample {
  Board board;
  std::int16_t score;  // the large net's, as is the volatility
  std::uint8_t volatility;
  std::int8_t threshold;
  bool is_win;
  std::uint16_t cost;  // a natural logarithm in hundredths, or zero if it was not solved
};

CORNERSTONE_BEGIN_HOT

class ProofSampler : public AlignedByHand {
 public:
  explicit ProofSampler(const Weights& teacher) : teacher_(teacher) {
    midgame_.counter().start(budget_);
    solver_.set_stage(kExactStage, false);
  }

  // Adds at least so many.
  void add_to(std::vector<ProofSample>& samples, std::size_t wanted, bool solves) {
    constexpr int kGamesAtOnce = 200, kFewestRootEmpties = 17, kMostRootEmpties = 30;
    for (const std::size_t end = samples.size() + wanted; samples.size() < end; roots_.pop_back()) {
      if (roots_.empty()) {
        roots_ = play_games(teacher_.get(kNet), {.depth = 2, .is_quick = true}, kGamesAtOnce, random_.next());
        random_.shuffle(roots_);  // or the table would know a walk's answers from the one before
      }
      const int empties = count(roots_.back().position().empty());
      if (empties >= kFewestRootEmpties && empties <= kMostRootEmpties) walk(roots_.back(), solves, samples);
    }
  }

 private:
  static constexpr int kFewestEmpties = 9;

  // A solve is about twice as dear for each empty square.
  static float share_drawn(int empties, bool solves) {
    if (empties > ForecastNet::kMostEmpties) return 0;
    if (solves) return 0.5F * rough_exp(0.74F * static_cast<float>(std::min(0, 12 - empties)));
    return empties < 11 ? 0.1F : empties < 19 ? 0.3F : 0.15F;
  }

  void walk(const train::Sample& root, bool solves, std::vector<ProofSample>& samples) {
    const int spread = random_.chance(10) ? 12 * kDisc : 5 * kDisc / 2;
    const double guess = static_cast<double>(root.score + random_.below(2 * spread) - spread) / kDisc;
    int threshold = std::clamp(static_cast<int>(std::floor(guess)), -kBestMargin, kBestMargin - 1) | 1;
    for (Board board{root.mover, root.waiting}; count(board.empty()) > kFewestEmpties;
         threshold = -threshold) {
      const int empties = count(board.empty());
      if (moves_of(board) == 0) {
        board = board.after_pass();
        if (moves_of(board) == 0) return;
        continue;
      }
      if (stability_.cap(board, empties, threshold)) return;

      const Node node{board.position(), 0};
      midgame_.set_root(node.position);
      std::array<EvaluatedMove, kSquares> moves;
      const int size = midgame_.evaluate_moves(node, moves_of(board), moves.data());
      Candidates candidates{};
      for (int i = 0; i < size; ++i) candidates.add({.forecast = linear_forecast(moves[i], -threshold)});
      const int taken = move_taken(candidates);
      for (int i = 0; i < size; ++i) {
        if (random_.fraction() < share_drawn(empties - 1, solves) * (i == taken ? 2.0 : 1.0))
          samples.push_back(sample_after(moves[i], -threshold, solves));
      }
      board = moves[taken].child;
    }
  }

  // A win mostly goes through the move of the least price, and a loss spends most on the dearest failures.
  int move_taken(Candidates& candidates) {
    const Candidates::Outlook outlook = candidates.outlook();
    const bool wins = random_.fraction() < outlook.chance;
    int taken = 0;
    double total = 0;
    for (int i = 0; i < candidates.size(); ++i) {
      const double weight = wins ? candidates.favour(i, outlook) : candidates.waste(i);
      total += weight;
      if (random_.fraction() * total < weight) taken = i;
    }
    return taken;
  }

  ProofSample sample_after(const EvaluatedMove& move, int threshold, bool solves) {
    constexpr float kNodesOfCall = 3;
    ProofSample sample{.board = move.child,
                       .score = static_cast<std::int16_t>(-move.score),
                       .volatility = static_cast<std::uint8_t>(move.volatility),
                       .threshold = static_cast<std::int8_t>(threshold)};
    if (!solves) return sample;
    // Each ply is turned another way, so that the table does not know it from its parent's proof.
    const Symmetry symmetry = count(move.child.empty()) % kSymmetries;
    const Board board{image_of(move.child.own, symmetry), image_of(move.child.enemy, symmetry)};
    midgame_.counter().flush();
    const std::uint64_t before = budget_.nodes();
    table_.begin_search();
    sample.is_win =
        solver_.solve(board, kDisc * (threshold - 1), kDisc * (threshold + 1)) > kDisc * threshold;
    midgame_.counter().flush();
    sample.cost = static_cast<std::uint16_t>(
        100 * rough_log(static_cast<float>(budget_.nodes() - before) + kNodesOfCall));
    return sample;
  }

  WeightsChoice teacher_;
  ReversiRules rules_;
  Position start_ = rules_.start();
  HashTable table_{1};
  WorkerSetup setup_{rules_, start_, teacher_, table_, nullptr, false};
  Midgame midgame_{setup_};
  Solver solver_{midgame_, setup_};
  StabilityCutoff stability_;
  Control control_;
  Budget budget_{control_, Limits{}, TimePlan{}};
  Random random_{1};
  std::vector<train::Sample> roots_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi
