// Where the loop waits: for lines from another thread, or for the end of a search.
#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "base/threads.h"
#include "protocol/line_reader.h"

namespace cornerstone::protocol {

class Inbox {
 public:
  struct Delivery {
    std::vector<InputLine> lines;
    bool input_has_ended = false;
    bool is_abandoned = false;
  };

  // Blocks while so much is waiting to be run that reading further ahead would only cost memory.
  void post(InputLine line) {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] { return backlog_ < kMaxBacklog || is_closed_; });
    if (is_closed_) return;
    backlog_ += weight_of(line);
    next_.lines.push_back(std::move(line));
    announce(lock);
  }

  void post_end() {
    std::unique_lock lock(mutex_);
    next_.input_has_ended = true;
    announce(lock);
  }

  // Ends the loop as soon as it can, whatever it is doing or has still to do. Later lines are dropped.
  void abandon() {
    std::unique_lock lock(mutex_);
    next_.is_abandoned = is_closed_ = true;
    has_room_.notify_all();
    announce(lock);
  }

  // Whether `post` would return at once.
  bool has_room() {
    const std::lock_guard lock(mutex_);
    return backlog_ < kMaxBacklog || is_closed_;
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
  Condition news_;
  Condition has_room_;
  Delivery next_;
  std::size_t backlog_ = 0;
  bool has_news_ = false;
  bool is_closed_ = false;
};

}  // namespace cornerstone::protocol
