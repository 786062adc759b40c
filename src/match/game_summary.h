// What a match's result needs to know of one game. Its engines have seats 0 and 1, in the call's order.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "match/violation.h"

namespace cornerstone::match {

// The ways to end that are no rule of the game.
namespace termination {
constexpr std::string_view kIllegalMove = "illegal-move";
constexpr std::string_view kCrash = "crash";
constexpr std::string_view kHang = "hang";
constexpr std::string_view kTime = "time";
constexpr std::string_view kProtocol = "protocol";
constexpr std::string_view kResignation = "resignation";
constexpr std::string_view kAdjudicated = "adjudicated";
constexpr std::string_view kUnfinished = "unfinished";
}  // namespace termination

struct Usage {
  std::chrono::microseconds cpu_time{};
  std::int64_t moves = 0;  // those that the engine was asked for
  std::chrono::milliseconds thinking_time{};
  Violations violations;
};

struct GameSummary {
  std::int64_t number = 0;    // from 1; games 1 and 2 are the first pair
  std::optional<int> winner;  // a seat; empty in a draw
  std::string termination;    // one of the above, or the name of the game's own Ending
  std::array<Usage, 2> usage;

  bool is_forfeit() const {
    using namespace termination;
    return termination == kIllegalMove || termination == kCrash || termination == kHang ||
           termination == kTime || termination == kProtocol;
  }
};

}  // namespace cornerstone::match
