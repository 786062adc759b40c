#include "base/thread_pool.h"

#include <algorithm>
#include <system_error>

namespace cornerstone {

ThreadPool::~ThreadPool() {
  wait();
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  has_work_.notify_all();
  for (Thread& thread : threads_) thread.join();
}

int ThreadPool::start(int count, Job job) {
  std::unique_lock lock(mutex_);
  is_due_.resize(std::max<std::size_t>(is_due_.size(), count));
  try {
    while (std::ssize(threads_) < count)
      threads_.emplace_back([this, index = static_cast<int>(threads_.size())] { serve(index); });
  } catch (const std::system_error&) {
    count = static_cast<int>(threads_.size());
  }
  job_ = std::move(job);
  running_ = count;
  std::fill_n(is_due_.begin(), count, true);
  lock.unlock();
  has_work_.notify_all();
  return count;
}

void ThreadPool::wait() {
  std::unique_lock lock(mutex_);
  has_finished_.wait(lock, [this] { return running_ == 0; });
  job_ = nullptr;
}

void ThreadPool::serve(int index) {
  std::unique_lock lock(mutex_);
  while (true) {
    has_work_.wait(lock, [&] { return is_closing_ || is_due_[index]; });
    if (is_closing_) return;
    is_due_[index] = false;
    lock.unlock();
    job_(index);
    lock.lock();
    if (--running_ == 0) has_finished_.notify_one();
  }
}

}  // namespace cornerstone
