// One of several equal shares of a numbered list of jobs.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone {

struct Shard {
  int number = 1;  // from 1
  int count = 1;

  // Jobs count from 0.
  bool takes(std::int64_t job) const { return job % count == number - 1; }
  bool operator==(const Shard&) const = default;
};

// "2/8". Throws a bad-argument Error.
inline Shard parse_shard(std::string_view text) {
  constexpr int kMaxShards = 1'000'000;
  const std::vector<std::string_view> parts = split(text, '/');
  if (parts.size() != 2)
    throw Error(ErrorCode::bad_argument, "a shard is I/N, as in 2/8, not " + in_quotes(text));
  const auto count = static_cast<int>(integer_in_range("N in I/N", parts[1], 1, kMaxShards));
  return {static_cast<int>(integer_in_range("I in I/N", parts[0], 1, count)), count};
}

}  // namespace cornerstone
