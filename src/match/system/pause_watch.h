// Notices when this program has stood still while the clocks ran on: after Ctrl-Z, in a frozen container, or
// on a machine that slept.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

#include "base/stopwatch.h"

namespace cornerstone::match {

class PauseWatch {
 public:
  // Make it before any other thread.
  PauseWatch();
  ~PauseWatch();

  // Grows with each pause, and has grown by the time that any thread can see the time lost.
  std::uint64_t pauses();

 private:
  void beat_until_closed();
  void look_for_pause();

  std::mutex mutex_;
  std::condition_variable closing_;
  bool is_closed_ = false;
  Stopwatch since_looking_;
  std::uint64_t pauses_ = 0;
  std::thread heartbeat_;
};

}  // namespace cornerstone::match
