// When a search must end.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

#include "base/stopwatch.h"
#include "search/request.h"

namespace cornerstone {

// How another thread steers one search. Its time counts from this object's creation.
class Control {
 public:
  explicit Control(bool pondering = false) : timed_from_ms_(pondering ? kNever : 0) {}

  // For one of the searches of a longer task. It has a clock of its own, and stops with `whole`, if that is
  // given.
  static Control within(const Control* whole) { return Control(whole, 0); }

  void stop() { stopped_ = true; }
  void ponder_hit() {
    if (is_pondering()) timed_from_ms_ = elapsed_ms();
  }

  bool is_stopped() const {
    return stopped_.load(std::memory_order_relaxed) || (whole_ != nullptr && whole_->is_stopped());
  }
  bool is_pondering() const { return timed_from_ms_ == kNever; }
  double elapsed_ms() const { return stopwatch_.milliseconds(); }
  // The time that counts against the limits. Negative while pondering.
  double timed_ms() const { return elapsed_ms() - timed_from_ms_; }

 private:
  static constexpr double kNever = std::numeric_limits<double>::max();

  Control(const Control* whole, double timed_from_ms) : whole_(whole), timed_from_ms_(timed_from_ms) {}

  const Control* whole_ = nullptr;
  Stopwatch stopwatch_;
  std::atomic<bool> stopped_ = false;
  std::atomic<double> timed_from_ms_;
};

struct TimePlan {
  static constexpr double kUnlimited = std::numeric_limits<double>::max();

  double soft_limit_ms = kUnlimited;  // no new iteration starts after this
  double hard_limit_ms = kUnlimited;
};

// `moves_left` guesses how many more moves the mover will need time for.
TimePlan plan_time(const Limits& limits, int move_overhead_ms, int moves_left);

// What all the threads of one search may spend.
class Budget {
 public:
  Budget(const Control& control, const Limits& limits, const TimePlan& time)
      : control_(control), time_(time), max_nodes_(limits.nodes.value_or(kNoLimit)) {}

  // Adds a thread's latest nodes, and returns how many more the search may visit: 0 if it must end.
  std::uint64_t spend(std::uint64_t nodes);
  // Ends the other threads' work.
  void close() { closed_ = true; }

  // Given the percentage of the soft limit that the move deserves.
  bool allows_deepening(int percent) const;

  // Work that can wait for a later search, such as building a table, gets the first third of the time.
  bool allows_precomputing() const;

  // A rough guess, which does not depend on the machine.
  std::uint64_t likely_nodes(int threads) const;

  std::uint64_t nodes() const { return nodes_; }
  double elapsed_ms() const { return control_.elapsed_ms(); }

 private:
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

  const Control& control_;
  TimePlan time_;
  std::uint64_t max_nodes_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> closed_ = false;
};

// Counts one thread's nodes, and consults the budget now and then.
class NodeCounter {
 public:
  void start(Budget& budget) {
    *this = {};
    budget_ = &budget;
  }

  void count(std::uint64_t nodes = 1) { unreported_ += nodes; }
  bool must_stop() { return unreported_ >= check_at_ && check_limits(); }
  // Whether `must_stop` has said so. Scores found since then mean nothing.
  bool has_stopped() const { return stopped_; }

  // Those of all threads, as far as they have been reported.
  std::uint64_t nodes() const { return budget_->nodes(); }
  // Brings the budget's node count up to date.
  void flush();

 private:
  bool check_limits();

  Budget* budget_ = nullptr;
  std::uint64_t unreported_ = 0;
  std::uint64_t check_at_ = 0;
  bool stopped_ = false;
};

}  // namespace cornerstone
