// While one lives, Ctrl-C or a scheduler's SIGTERM only stops the search, so that its work can be reported.
// The signal then ends the program as it would have, which tells a shell or a scheduler that it did not
// finish.
#pragma once

#include <atomic>
#include <csignal>

#include "search/budget.h"

namespace cornerstone::cli {

class Interruption {
 public:
  explicit Interruption(Control& control) {
    control_ = &control;
    on_interrupt_ = take_over(SIGINT);
    on_termination_ = take_over(SIGTERM);
  }
  ~Interruption() {
    std::signal(SIGINT, on_interrupt_);
    std::signal(SIGTERM, on_termination_);
    if (signal_ == 0) return;
    std::signal(signal_, SIG_DFL);
    std::raise(signal_);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

 private:
  using Handler = void (*)(int);

  // A script's background job ignores Ctrl-C, and must go on doing so.
  static Handler take_over(int signal) {
    const Handler before = std::signal(signal, note);
    if (before == SIG_IGN) std::signal(signal, SIG_IGN);
    return before;
  }

  static void note(int signal) {
    signal_ = signal;
    control_.load()->stop();
  }

  static inline std::atomic<Control*> control_;
  static inline std::atomic<int> signal_;
  Handler on_interrupt_;
  Handler on_termination_;
};

}  // namespace cornerstone::cli
