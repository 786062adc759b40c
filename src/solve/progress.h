// Lines that tell how far a long solve has come.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>

#include "base/stopwatch.h"

namespace cornerstone::solve {

using OnProgress = std::function<void(const std::string& line)>;

// They come ever less often, so that a day's log stays short.
class ProgressClock {
 public:
  double seconds() const { return stopwatch_.seconds(); }
  double seconds_to_next() const { return next_ - seconds(); }

  // True once for each line.
  bool is_due() {
    constexpr double kLongestGap = 60;
    if (seconds_to_next() > 0) return false;
    next_ = seconds() + std::min(seconds() / 2, kLongestGap);
    return true;
  }

 private:
  Stopwatch stopwatch_;
  double next_ = 2;
};

}  // namespace cornerstone::solve
