// Runs one search at a time on a thread of its own. All its methods are for the owner's thread.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <optional>

#include "base/thread_pool.h"
#include "search/budget.h"

namespace cornerstone {

class BackgroundSearch {
 public:
  using Work = std::function<Report(const Control&)>;

  ~BackgroundSearch() { abandon(); }

  // Called on the search's thread when its work is done, so that an owner who waits for other things wakes.
  void set_wake_up(std::function<void()> wake_up) { wake_up_ = std::move(wake_up); }

  // Throws a no-memory Error if the system has no thread to give.
  void start(const Limits& limits, Work work, OnReport on_finish);

  // From `start` until `finish` or `abandon`.
  bool is_active() const { return control_.has_value(); }
  // Infinite or pondering: it will give no answer until it is told to.
  bool is_open_ended() const;
  bool is_on_game_clock() const { return is_active() && limits_.clock.has_value(); }
  // Whether `finish` would not have to wait.
  bool has_answer() const { return is_active() && is_done_ && !is_open_ended(); }

  // These do nothing when no search is active.
  void stop();
  void ponder_hit();
  // Waits for the answer, stopping a search that is open-ended, and hands it to `on_finish`, which may start
  // the next search.
  void finish();
  // Stops the search and drops its answer.
  void abandon();

 private:
  void run(const Work& work);

  std::function<void()> wake_up_;
  std::optional<Control> control_;
  Limits limits_;
  OnReport on_finish_;
  std::atomic<bool> is_done_ = false;
  Report answer_;
  std::exception_ptr failure_;
  ThreadPool thread_;  // of one, which sleeps between searches
};

}  // namespace cornerstone
