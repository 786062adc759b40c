// Threads that sleep between jobs, since starting one for each short search would cost more than the search.
#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "base/threads.h"

namespace cornerstone {

// All methods are for the owner's thread.
class ThreadPool {
 public:
  using Job = std::function<void(int index)>;

  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  // Waits for a job that is running.
  ~ThreadPool();

  // Runs the job, which must not throw, once on each of `count` threads, or on as many as the system gives.
  // Returns how many. The last job must have been waited for.
  int start(int count, Job job);
  void wait();

 private:
  void serve(int index);

  std::mutex mutex_;
  Condition has_work_;
  Condition has_finished_;
  Job job_;
  std::vector<bool> is_due_;  // for each thread
  int running_ = 0;
  bool is_closing_ = false;
  std::vector<Thread> threads_;
};

}  // namespace cornerstone
