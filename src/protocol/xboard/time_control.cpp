#include "protocol/xboard/time_control.h"

#include <algorithm>

#include "core/game.h"
#include "protocol/durations.h"

namespace cornerstone::protocol::xboard {

void TimeControl::set_level(Words arguments, std::size_t ply) {
  const auto moves = static_cast<int>(integer_in_range("level's moves", arguments[0], 0, kMaxPly));
  // What follows a '+' tells of later periods, which the host announces again when they come.
  const std::string_view base = arguments[1].substr(0, arguments[1].find('+'));
  const std::int64_t base_ms = parse_duration_ms(base) * (base.find(':') == std::string_view::npos ? 60 : 1);
  increment_ms_ = parse_duration_ms(arguments[2]);
  period_moves_ = moves;
  left_ms_ = period_ms_ = base_ms;
  first_ply_ = ply;
  move_time_ms_.reset();
}

void TimeControl::set_move_time(std::string_view seconds) { move_time_ms_ = parse_duration_ms(seconds); }

void TimeControl::set_depth(std::string_view depth) { depth_ = integer_in_range("sd", depth, 1, kMaxPly); }

void TimeControl::set_time_left(std::string_view centiseconds) {
  constexpr std::int64_t kMost = 100'000'000'000;
  left_ms_ = 10 * integer_in_range("time", centiseconds, -kMost, kMost);
}

void TimeControl::start_game() {
  left_ms_ = period_ms_ > 0 ? std::optional(period_ms_) : std::nullopt;
  first_ply_ = 0;
  depth_.reset();
}

void TimeControl::count_move(std::int64_t used_ms, std::size_t ply) {
  if (left_ms_) *left_ms_ += increment_ms_ - used_ms + (moves_to_go(ply) == 1 ? period_ms_ : 0);
}

int TimeControl::moves_to_go(std::size_t ply) const {
  const auto made = static_cast<int>(ply - std::min(first_ply_, ply)) / 2;
  return period_moves_ == 0 ? 0 : period_moves_ - made % period_moves_;
}

Limits TimeControl::limits(std::size_t ply, int move_overhead_ms) const {
  Limits limits{.depth = depth_};
  if (move_time_ms_) {
    limits.move_time_ms = std::max<std::int64_t>(*move_time_ms_ - move_overhead_ms, 0);
  } else if (left_ms_) {
    limits.clock = Clock{*left_ms_, increment_ms_, moves_to_go(ply)};
  }
  return limits;
}

}  // namespace cornerstone::protocol::xboard
