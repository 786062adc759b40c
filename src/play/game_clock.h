// The two sides' time, after each move of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace cornerstone::play {

class GameClock {
 public:
  // "off", "5" for five minutes each, or "5+3" for three more seconds with each move. Empty if it is none of
  // these.
  static std::optional<GameClock> named(std::string_view text);
  // From the tag and the comments that `write_to` makes. Throws a bad-file Error.
  static GameClock of(const records::Record& record);

  bool is_on() const { return minutes_ > 0; }
  std::string name() const;
  std::int64_t increment_ms() const { return 1000 * increment_seconds_; }

  // At the start of the side's turn. After an undo it is what it was then.
  std::int64_t left_ms(const Game& game, Side side) const;
  // For the move that is about to be played.
  void press(const Game& game, std::int64_t used_ms);

  void write_to(records::Record& record) const;

 private:
  std::int64_t whole_ms() const { return 60'000 * minutes_; }

  std::int64_t minutes_ = 0;
  std::int64_t increment_seconds_ = 0;
  std::vector<std::int64_t> left_after_;  // the mover's time, by move; those that are missing took none
};

// "4:05"
std::string clock_reading(std::int64_t milliseconds);

}  // namespace cornerstone::play
