// Threads that take turns on the one that JavaScript lends them. Include base/threads.h.
//
// A turn ends only in a wait or in `let_others_run`, so a mutex has nothing to do.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>

namespace cornerstone {

struct Fiber;

class Thread {
 public:
  explicit Thread(std::function<void()> work);

  void join();

 private:
  std::shared_ptr<Fiber> fiber_;
};

// Only a Thread may wait.
class Condition {
 public:
  static void wait(std::unique_lock<std::mutex>& /*lock*/, const std::function<bool()>& is_met);
  // JavaScript must not be kept waiting, so this returns at once.
  static bool wait_for(std::unique_lock<std::mutex>& /*lock*/, std::chrono::milliseconds /*patience*/,
                       const std::function<bool()>& is_met) {
    return is_met();
  }

  static void notify_one() { notify_all(); }
  static void notify_all();
};

void let_others_run();

// For JavaScript: gives the threads their turns for a few milliseconds, or until all of them wait.
void run_threads();
bool has_runnable_thread();

}  // namespace cornerstone
