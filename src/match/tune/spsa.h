// Simultaneous perturbation stochastic approximation, with one pair of games to an iteration.
//
// Each pair is played between the estimate plus a step and the estimate minus it, with a random sign for each
// parameter, and moves the estimate toward the winner. A pair starts from the estimate as it was `lag` pairs
// before. So that many can be played at once, and the outcome still depends only on the results in their
// order.
#pragma once

#include <deque>

#include "match/runner.h"
#include "match/tune/parameter.h"

namespace cornerstone::match {

class Spsa final : public Steering {
 public:
  // By parameter.
  using Point = std::vector<double>;

  struct Sample {
    std::int64_t games = 0;
    Point estimate;
  };

  Spsa(std::vector<Parameter> parameters, std::int64_t pairs, std::int64_t lag, std::uint64_t seed);

  void count_pair(int lead) override;
  bool is_ready_for(std::int64_t pair) const override { return pair < counted_ + lag_; }
  std::array<OptionValues, 2> options_for(std::int64_t pair) const override;
  std::string progress_text() const override;

  const std::vector<Parameter>& parameters() const { return parameters_; }
  // The mean estimate over the last quarter of the run, which is steadier than the last one.
  Point result() const;
  // The estimate at up to 100 even intervals.
  const std::vector<Sample>& history() const { return history_; }

 private:
  struct Perturbation {
    double offset = 0;    // for seat 0; seat 1 gets the opposite
    double rounding = 0;  // from 0 up to 1
  };

  std::vector<Perturbation> perturbations_for(std::int64_t pair) const;

  std::vector<Parameter> parameters_;
  std::int64_t pairs_;
  std::int64_t lag_;
  std::uint64_t seed_;

  std::int64_t counted_ = 0;
  std::deque<Point> estimates_;  // the last `lag_` of them, the newest first
  Point late_sum_;
  std::int64_t late_count_ = 0;
  std::vector<Sample> history_;
};

}  // namespace cornerstone::match
