// Does the jobs of one problem. It only reads the plan: whoever calls it hands the results on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "solve/plan.h"
#include "solve/solver.h"

namespace cornerstone::solve {

// Of a problem's limits. The rest goes to narrowing its bounds, if it is not solved by then.
constexpr double kShareForSolving = 0.9;

// Margins are even.
int nearest_margin(const Score& score);

class JobRunner {
 public:
  JobRunner(const Plan& plan, Solver& solver);

  // A job of a shared problem. A long one ends early once `is_needed` says no.
  std::vector<Result> run(const Job& job, int shards, const Solver::Mark& end,
                          const std::function<bool()>& is_needed);

  // The parts of that. A search gives the goal's answer, or else a guess and what it has proved.
  std::vector<Result> search(std::size_t goal, const Solver::Mark& end, const OnReport& on_report = {});
  // If the solver has been stopped, this still works for a moment, or a stop would seldom leave any bounds.
  std::vector<Result> narrow(const Solver::Mark& limit);
  // Plays a solved line on, and says whether it got to the end of the game.
  bool extend(std::vector<Move>& line, const Solver::Mark& end);

 private:
  std::vector<Result> start(const Solver::Mark& end);
  Result probe(const Job& job, std::uint64_t slice, const Solver::Mark& end,
               const std::function<bool()>& is_needed);
  Result finish(std::size_t goal, const Solver::Mark& end);
  Result narrow(std::size_t goal, const Solver::Mark& end);

  // With the cost since the last one.
  Result result_of(std::size_t goal, Result::Kind kind, const Finding& subject, std::vector<Move> moves = {},
                   std::vector<Finding> findings = {});
  std::vector<Finding> news_below(const Position& position, bool is_finished) const;
  void add_news(const Position& position, int plies, int gaps, std::vector<Finding>& news) const;

  const Plan& plan_;
  const Rules& rules_;
  Solver& solver_;
  Solver::Mark last_result_;
};

}  // namespace cornerstone::solve
