#include "base/progress.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "base/system.h"

namespace cornerstone {

ProgressBar::ProgressBar(std::uint64_t total)
    : total_(total), on_terminal_(takes_escape_sequences(StandardStream::errors)) {}

void ProgressBar::show(std::uint64_t done, std::string_view note) {
  constexpr std::uint64_t kWidth = 24;
  constexpr double kRedrawMs = 100;
  if (!on_terminal_ || (drawn_ && done < total_ && since_drawn_.milliseconds() < kRedrawMs)) return;
  const std::uint64_t filled = total_ == 0 ? kWidth : std::min(done, total_) * kWidth / total_;
  const std::string line =
      fmt::format("\r[{:-<{}}] {}/{} {}\x1b[K", std::string(filled, '#'), kWidth, done, total_, note);
  std::fputs(line.c_str(), stderr);
  drawn_ = true;
  since_drawn_ = {};
}

void ProgressBar::erase() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
  drawn_ = false;
}

}  // namespace cornerstone
