// The bounds that keep reading flat in memory and linear in time. A game past one is reported and skipped.
#pragma once

#include <cstddef>

namespace cornerstone::records {

constexpr std::size_t kMaxGameBytes = std::size_t{16} << 20;  // room for a game of kMaxPly plies
constexpr std::size_t kMaxTags = 256;

}  // namespace cornerstone::records
