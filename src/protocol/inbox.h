// Where the loop waits: for lines from the reading thread, or for the end of a search.
#pragma once

#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

#include "protocol/line_reader.h"

namespace cornerstone::protocol {

class Inbox {
 public:
  struct Delivery {
    std::vector<InputLine> lines;
    bool input_has_ended = false;
  };

  // Blocks while so much is waiting to be run that reading further ahead would only cost memory.
  void post(InputLine line) {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] { return backlog_ < kMaxBacklog; });
    backlog_ += weight_of(line);
    next_.lines.push_back(std::move(line));
    announce(lock);
  }

  void post_end() {
    std::unique_lock lock(mutex_);
    next_.input_has_ended = true;
    announce(lock);
  }

  void wake() {
    std::unique_lock lock(mutex_);
    announce(lock);
  }

  // What has come since the last call, which may be nothing if it was only woken.
  Delivery collect(bool waits) {
    std::unique_lock lock(mutex_);
    if (waits) news_.wait(lock, [this] { return has_news_; });
    has_news_ = false;
    return std::exchange(next_, {});
  }

  void release(const InputLine& line) {
    const std::lock_guard lock(mutex_);
    backlog_ -= weight_of(line);
    if (backlog_ < kMaxBacklog / 2) has_room_.notify_one();
  }

 private:
  static constexpr std::size_t kMaxBacklog = 16 * kMaxLineBytes;

  static std::size_t weight_of(const InputLine& line) { return line.text.size() + 2 * sizeof line; }

  void announce(std::unique_lock<std::mutex>& lock) {
    has_news_ = true;
    lock.unlock();
    news_.notify_one();
  }

  std::mutex mutex_;
  std::condition_variable news_;
  std::condition_variable has_room_;
  Delivery next_;
  std::size_t backlog_ = 0;
  bool has_news_ = false;
};

}  // namespace cornerstone::protocol
