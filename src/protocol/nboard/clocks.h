// Both sides' clocks, which NBoard gives only as a game's time control and the time of each move.
#pragma once

#include <array>
#include <optional>

#include "engine/engine.h"
#include "records/record.h"

namespace cornerstone::protocol::nboard {

class Clocks {
 public:
  Clocks() = default;
  // As they stand after the last move. Throws a bad-argument Error.
  explicit Clocks(const records::Record& record);

  void count_move(Side side, std::int64_t used_ms);
  // Empty in a game with no clock.
  const std::optional<Clock>& of(Side side) const { return clocks_[index_of(side)]; }

 private:
  std::array<std::optional<Clock>, 2> clocks_;
  std::array<std::int64_t, 2> grace_ms_{};  // added once, when the main time runs out
};

}  // namespace cornerstone::protocol::nboard
