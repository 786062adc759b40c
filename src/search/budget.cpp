#include "search/budget.h"

#include <algorithm>

#include "base/threads.h"
#include "search/parameters.h"

namespace cornerstone {
namespace {

TimePlan plan_for_clock(const Clock& clock, int move_overhead_ms, int moves_left) {
  constexpr int kMostOverheadsKept = 16;
  const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go, moves_left) : moves_left;
  // A reserve that is never planned for: on a busy machine one move can lose many overheads' worth.
  const auto remaining = static_cast<double>(std::max<std::int64_t>(clock.remaining_ms, 0));
  const int overheads =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go + 1, kMostOverheadsKept) : kMostOverheadsKept;
  // A reserve that swallowed the clock would leave every move at depth 1, so a part is always used.
  const double usable =
      std::max({0.0, remaining - overheads * move_overhead_ms, (remaining - move_overhead_ms) / 3});
  const double share = usable / moves + kIncrementPercent / 100.0 * static_cast<double>(clock.increment_ms);
  const double hard_limit =
      std::min(kHardLimitPercent / 100.0 * share, usable * (moves == 1 ? 0.9 : 0.5) + remaining / 200);
  return {std::min(kSoftLimitPercent / 100.0 * share, hard_limit), hard_limit};
}

}  // namespace

TimePlan plan_time(const Limits& limits, int move_overhead_ms, int moves_left) {
  TimePlan plan;
  if (limits.clock) plan = plan_for_clock(*limits.clock, move_overhead_ms, moves_left);
  if (limits.move_time_ms)
    plan.hard_limit_ms = std::min(plan.hard_limit_ms, static_cast<double>(*limits.move_time_ms));
  return plan;
}

std::uint64_t Budget::spend(std::uint64_t nodes) {
  let_others_run();
  const std::uint64_t total = nodes_ += nodes;
  const bool is_timed = time_.hard_limit_ms != TimePlan::kUnlimited;
  if (total >= max_nodes_ || closed_ || control_.is_stopped()) return 0;
  return is_timed && control_.timed_ms() >= time_.hard_limit_ms ? 0 : max_nodes_ - total;
}

bool Budget::allows_deepening(int percent) const {
  return control_.timed_ms() / (percent / 100.0) < time_.soft_limit_ms;
}

std::uint64_t Budget::likely_nodes(int threads) const {
  constexpr double kNodesPerMs = 15'000, kLongestMs = 1e10;
  const double milliseconds = std::min({time_.hard_limit_ms, 2 * std::min(time_.soft_limit_ms, kLongestMs)});
  return std::min(max_nodes_,
                  static_cast<std::uint64_t>(std::max(milliseconds, 0.0) * kNodesPerMs * threads));
}

bool Budget::allows_precomputing() const {
  return !control_.is_stopped() &&
         control_.timed_ms() < std::min(time_.hard_limit_ms, time_.soft_limit_ms) / 3;
}

void NodeCounter::flush() {
  budget_->spend(unreported_);
  unreported_ = 0;
  check_at_ = 0;
}

bool NodeCounter::check_limits() {
  constexpr std::uint64_t kNodesPerCheck = 2048;  // a fraction of a millisecond
  if (stopped_) return true;
  check_at_ = std::min(kNodesPerCheck, budget_->spend(unreported_));
  unreported_ = 0;
  stopped_ = check_at_ == 0;
  return stopped_;
}

}  // namespace cornerstone
