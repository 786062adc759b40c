#include "match/system/pause_watch.h"

#include "match/system/job_control.h"

namespace cornerstone::match {

PauseWatch::PauseWatch() {
  watch_for_continuation();
  heartbeat_ = std::thread([this] { beat_until_closed(); });
}

PauseWatch::~PauseWatch() {
  {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
  }
  closing_.notify_one();
  heartbeat_.join();
}

std::uint64_t PauseWatch::pauses() {
  const std::lock_guard lock(mutex_);
  look_for_pause();
  return pauses_;
}

void PauseWatch::beat_until_closed() {
  constexpr std::chrono::milliseconds kBeat(200);
  std::unique_lock lock(mutex_);
  while (!closing_.wait_for(lock, kBeat, [this] { return is_closed_; })) look_for_pause();
}

// A pause that no signal announces shows as a gap between beats, longer than a busy machine causes.
void PauseWatch::look_for_pause() {
  constexpr double kLongestGapSeconds = 2;
  if (take_continuation() || since_looking_.seconds() > kLongestGapSeconds) ++pauses_;
  since_looking_ = {};
}

}  // namespace cornerstone::match
