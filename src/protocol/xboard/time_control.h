// XBoard's limits on the engine's thinking.
#pragma once

#include <optional>

#include "base/text.h"
#include "engine/engine.h"

namespace cornerstone::protocol::xboard {

// Those that take text throw a bad-argument Error. `ply` is the number of plies in the game so far.
class TimeControl {
 public:
  // The words of `level`: moves in a period (0 for the whole game), minutes[:seconds], seconds added a move.
  void set_level(Words arguments, std::size_t ply);
  void set_move_time(std::string_view seconds);
  void set_depth(std::string_view depth);
  void set_time_left(std::string_view centiseconds);

  void start_game();
  // Keeps the clock until the host next sends it, which is too late for pondering.
  void count_move(std::int64_t used_ms, std::size_t ply);

  Limits limits(std::size_t ply, int move_overhead_ms) const;
  std::optional<int> depth() const { return depth_; }

 private:
  int moves_to_go(std::size_t ply) const;

  int period_moves_ = 0;
  std::int64_t period_ms_ = 0;
  std::int64_t increment_ms_ = 0;
  std::size_t first_ply_ = 0;
  std::optional<std::int64_t> left_ms_;
  std::optional<std::int64_t> move_time_ms_;
  std::optional<int> depth_;
};

}  // namespace cornerstone::protocol::xboard
