// The bound that keeps reading flat in memory. A game past it is reported and skipped.
#pragma once

#include <cstddef>

namespace cornerstone::records {

constexpr std::size_t kMaxGameBytes = std::size_t{16} << 20;  // room for a game of kMaxPly plies

constexpr std::size_t kShortestPosition = 20;  // in bytes; shorter text is not tried as one

}  // namespace cornerstone::records
