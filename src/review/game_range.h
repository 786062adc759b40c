// A stretch of a file's games, worked through on several threads.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <string_view>

#include "records/reader.h"

namespace cornerstone::review {

struct GameRange {
  std::size_t first = 1;
  std::size_t last = std::numeric_limits<std::size_t>::max();

  bool is_one_game() const { return first == last; }
};

// "7", "3-10" or "all". Throws a bad-argument Error.
GameRange parse_range(std::string_view text);

// What is left to do for a game, such as printing it. These run one at a time, in the file's order.
using Delivery = std::function<void()>;

// Calls `work` with each game and the index of its thread. A game that cannot be read, or for which `work`
// throws an Error, goes to `complain`. Throws a bad-file Error if the file ends before the range begins.
void work_through(records::RecordReader& reader, const GameRange& range, int threads,
                  const std::function<Delivery(const records::Entry&, int thread)>& work,
                  const std::function<void(const std::string&)>& complain);

}  // namespace cornerstone::review
