// The value of tc=, and a clock that runs under it.
#pragma once

#include <cstdint>
#include <string_view>

namespace cornerstone::match {

constexpr std::int64_t kMaxSeconds = 1'000'000;

struct TimeControl {
  double seconds = 0;
  double increment = 0;
  int period_moves = 0;  // after which the seconds are given again; 0 if they are for the whole game

  // What an engine may fairly spend on a game in which it makes so many moves.
  double seconds_for(std::int64_t moves) const;
};

// "10", "10+0.1", "40/60" or "40/1:30+1". Throws a bad-argument Error.
TimeControl parse_time_control(std::string_view text);

class GameClock {
 public:
  explicit GameClock(const TimeControl& control)
      : control_(control), seconds_(control.seconds), moves_to_go_(control.period_moves) {}

  double seconds() const { return seconds_; }
  double increment() const { return control_.increment; }
  // 0 if the time is for the rest of the game.
  int moves_to_go() const { return moves_to_go_; }

  void count_move(double seconds_used);

 private:
  TimeControl control_;
  double seconds_;
  int moves_to_go_;
};

}  // namespace cornerstone::match
