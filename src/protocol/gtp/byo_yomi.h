// One side's clock in GTP: a main time, then periods in each of which so many moves must be made.
#pragma once

#include <optional>

#include "engine/engine.h"

namespace cornerstone::protocol::gtp {

class ByoYomi {
 public:
  ByoYomi() = default;
  // A period with no moves in it means no limit, whatever time is said to be left. No time at all means none
  // until some is.
  ByoYomi(std::int64_t main_ms, std::int64_t period_ms, int period_moves)
      : main_ms_(main_ms),
        period_ms_(period_ms),
        period_moves_(period_ms > 0 ? period_moves : 0),
        is_endless_(period_ms > 0 && period_moves == 0) {
    restart();
  }

  void restart() { set_left(main_ms_, 0, main_ms_ > 0 || period_ms_ > 0); }

  // With no moves, it is main time that is left.
  void set_left(std::int64_t left_ms, int moves, bool is_running = true) {
    const bool starts_period = left_ms <= 0 && moves == 0 && period_moves_ > 0;
    left_ms_ = starts_period ? period_ms_ + left_ms : left_ms;
    moves_left_ = starts_period ? period_moves_ : moves;
    is_running_ = is_running;
  }

  // For a host that does not send the time left.
  void count_move(std::int64_t used_ms) {
    if (moves_left_ == 1) return set_left(period_ms_, period_moves_, is_running_);
    const bool was_in_period = moves_left_ > 0;
    set_left(left_ms_ - used_ms, was_in_period ? moves_left_ - 1 : 0, is_running_);
    // The move that ran out of main time is the first of its period.
    if (!was_in_period && moves_left_ > 0) count_move(0);
  }

  std::optional<Clock> clock() const {
    if (!is_running_ || is_endless_) return std::nullopt;
    if (moves_left_ > 0 || period_moves_ == 0) return Clock{left_ms_, 0, moves_left_};
    // A move may run past the main time, by its share of a period.
    const std::int64_t share_ms = period_ms_ / period_moves_;
    return Clock{left_ms_ + share_ms, share_ms, 0};
  }

 private:
  std::int64_t main_ms_ = 0;
  std::int64_t period_ms_ = 0;
  int period_moves_ = 0;
  bool is_endless_ = false;

  std::int64_t left_ms_ = 0;
  int moves_left_ = 0;
  bool is_running_ = false;
};

}  // namespace cornerstone::protocol::gtp
