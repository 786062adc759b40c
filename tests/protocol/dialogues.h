// What the tests of the dialects share. They cover what a transcript cannot show: whole games, clocks, and
// commands that arrive during a search.
#pragma once

#include <algorithm>

#include "core/notation.h"
#include "search/request.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {

inline std::ptrdiff_t count_starting(const Lines& lines, std::string_view start) {
  return std::ranges::count_if(lines, [&](const std::string& line) { return line.starts_with(start); });
}

// All that the engine says before it has dealt with these commands.
inline Lines until_pong(Process& engine, const std::string& commands) {
  engine.send_line(commands + "\nping 7");
  return engine.read_until("pong 7");
}

inline std::string word_at(const std::string& line, std::size_t index) {
  return std::string(split_words(line).at(index));
}

inline bool is_clock(const std::optional<Clock>& clock, std::int64_t remaining_ms, std::int64_t increment_ms,
                     int moves) {
  return clock && clock->remaining_ms == remaining_ms && clock->increment_ms == increment_ms &&
         clock->moves_to_go == moves;
}

}  // namespace cornerstone::test
