// An engine's replies, until its host takes them. Any thread may use it.
#pragma once

#include <deque>
#include <mutex>
#include <string>

#include "base/system.h"
#include "base/text.h"
#include "base/threads.h"

namespace cornerstone::library {

class Outbox {
 public:
  enum class News { line, none, ended };

  // Whole lines, each with its newline.
  void put(std::string_view text) {
    const std::lock_guard lock(mutex_);
    for (const std::string_view line : split(text.substr(0, text.size() - 1), '\n'))
      lines_.emplace_back(line);
    news_.notify_all();
  }

  void close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    news_.notify_all();
  }

  bool is_closed() {
    const std::lock_guard lock(mutex_);
    return is_closed_;
  }

  News take(std::string& line, Patience patience) {
    std::unique_lock lock(mutex_);
    const auto has_news = [this] { return !lines_.empty() || is_closed_; };
    if (patience) {
      news_.wait_for(lock, *patience, has_news);
    } else {
      news_.wait(lock, has_news);
    }
    if (lines_.empty()) return is_closed_ ? News::ended : News::none;
    line = std::move(lines_.front());
    lines_.pop_front();
    return News::line;
  }

 private:
  std::mutex mutex_;
  Condition news_;
  std::deque<std::string> lines_;
  bool is_closed_ = false;
};

}  // namespace cornerstone::library
