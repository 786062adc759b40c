#include "match/time_control.h"

#include <algorithm>

#include "base/text.h"
#include "match/fields.h"

namespace cornerstone::match {
namespace {

// "90" or "1:30". Negative if it is neither.
double parse_clock_time(std::string_view text) {
  const auto [first, second] = split_once(text, ':');
  if (first.size() == text.size()) return parse_decimal(text).value_or(-1);
  const auto minutes = static_cast<double>(parse_integer(first).value_or(-1));
  const double seconds = parse_decimal(second).value_or(-1);
  return minutes < 0 || seconds < 0 ? -1 : 60 * minutes + seconds;
}

}  // namespace

double TimeControl::seconds_for(std::int64_t moves) const {
  const auto count = static_cast<double>(moves);
  return count * increment + (period_moves == 0 ? seconds : seconds * count / period_moves);
}

TimeControl parse_time_control(std::string_view text) {
  constexpr std::int64_t kMaxPeriodMoves = 1000;
  TimeControl control;
  std::string_view rest = text;
  if (const auto [moves, times] = split_once(text, '/'); moves.size() < text.size()) {
    control.period_moves = static_cast<int>(integer_in_range("MOVES in tc", moves, 1, kMaxPeriodMoves));
    rest = times;
  }
  const auto [time, increment] = split_once(rest, '+');
  control.seconds = parse_clock_time(time);
  if (time.size() < rest.size()) control.increment = parse_decimal(increment).value_or(-1);
  if (control.seconds > 0 && control.seconds <= kMaxSeconds && control.increment >= 0 &&
      control.increment <= kMaxSeconds) {
    return control;
  }
  refuse_argument(
      "tc is SECONDS, SECONDS+INCREMENT or MOVES/SECONDS+INCREMENT, such as 10+0.1 or 40/60, not " +
      in_quotes(text));
}

void GameClock::count_move(double seconds_used) {
  seconds_ = std::max(seconds_ - seconds_used, 0.0) + control_.increment;
  if (moves_to_go_ == 0 || --moves_to_go_ > 0) return;
  seconds_ += control_.seconds;
  moves_to_go_ = control_.period_moves;
}

}  // namespace cornerstone::match
