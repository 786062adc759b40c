// A progress bar on stderr, drawn only when that is a terminal.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/stopwatch.h"

namespace cornerstone {

class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total);
  ~ProgressBar() { erase(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // Cheap enough to call often: it redraws ten times a second at most.
  void show(std::uint64_t done, std::string_view note = {});

  // Call before printing a line to the same terminal.
  void erase();

 private:
  std::uint64_t total_;
  bool on_terminal_;
  bool drawn_ = false;
  Stopwatch since_drawn_;
};

}  // namespace cornerstone
