#include "search/budget.h"

#include <algorithm>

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
  const double share = usable / moves + 0.8 * static_cast<double>(clock.increment_ms);
  const double stop_at = std::min(3 * share, usable * (moves == 1 ? 0.9 : 0.5) + remaining / 200);
  return {std::min(0.55 * share, stop_at), stop_at};
}

}  // namespace

TimePlan plan_time(const Limits& limits, int move_overhead_ms, int moves_left) {
  TimePlan plan;
  if (limits.clock) plan = plan_for_clock(*limits.clock, move_overhead_ms, moves_left);
  if (limits.move_time_ms)
    plan.stop_at_ms = std::min(plan.stop_at_ms, static_cast<double>(*limits.move_time_ms));
  return plan;
}

std::uint64_t Budget::spend(std::uint64_t nodes) {
  const std::uint64_t total = nodes_ += nodes;
  const bool is_timed = time_.stop_at_ms != TimePlan::kUnlimited;
  if (total >= max_nodes_ || closed_ || control_.is_stopped()) return 0;
  return is_timed && control_.timed_ms() >= time_.stop_at_ms ? 0 : max_nodes_ - total;
}

bool Budget::allows_deepening(bool is_unsettled) const {
  return control_.timed_ms() / (is_unsettled ? 1.6 : 1) < time_.deepen_until_ms;
}

bool Budget::allows_chores() const {
  return !control_.is_stopped() &&
         control_.timed_ms() < std::min(time_.stop_at_ms, time_.deepen_until_ms) / 3;
}

void NodeCounter::flush() {
  budget_->spend(unbilled_);
  unbilled_ = 0;
  bill_at_ = 0;
}

bool NodeCounter::bill() {
  constexpr std::uint64_t kNodesPerBill = 2048;  // a fraction of a millisecond
  if (stopped_) return true;
  bill_at_ = std::min(kNodesPerBill, budget_->spend(unbilled_));
  unbilled_ = 0;
  stopped_ = bill_at_ == 0;
  return stopped_;
}

}  // namespace cornerstone
