// The lines that wait their turn. It looks ahead through them only when a search makes that matter.
#pragma once

#include <deque>

#include "protocol/inbox.h"
#include "protocol/interpreter.h"

namespace cornerstone::protocol {

class Queue {
 public:
  // In a batch, no line ever overtakes or stops a search.
  Queue(const Interpreter& interpreter, bool is_batch) : interpreter_(interpreter), is_batch_(is_batch) {}

  void add(Inbox::Delivery delivery) {
    for (InputLine& line : delivery.lines) lines_.push_back(std::move(line));
    input_has_ended_ |= delivery.input_has_ended;
    is_abandoned_ |= delivery.is_abandoned;
  }

  bool is_abandoned() const { return is_abandoned_; }
  bool is_empty() const { return lines_.empty(); }
  bool is_exhausted() const { return is_empty() && input_has_ended_; }
  Timing next_timing() {
    look_ahead();
    return timings_.front();
  }
  bool holds_interruption() {
    look_ahead();
    return interruptions_ > 0 || is_abandoned_;
  }
  bool holds_quit() {
    look_ahead();
    return has_quit_ || (input_has_ended_ && !is_batch_);
  }

  InputLine take() {
    InputLine line = std::move(lines_.front());
    lines_.pop_front();
    if (!timings_.empty()) {
      interruptions_ -= timings_.front() == Timing::interrupts ? 1 : 0;
      timings_.pop_front();
    }
    return line;
  }

 private:
  void look_ahead() {
    while (timings_.size() < lines_.size()) {
      timings_.push_back(is_batch_ ? Timing::in_turn : interpreter_.timing_of(lines_[timings_.size()]));
      interruptions_ += timings_.back() == Timing::interrupts ? 1 : 0;
      has_quit_ |= timings_.back() == Timing::quits;
    }
  }

  const Interpreter& interpreter_;
  bool is_batch_;
  std::deque<InputLine> lines_;
  std::deque<Timing> timings_;  // of the first lines
  int interruptions_ = 0;
  bool has_quit_ = false;
  bool input_has_ended_ = false;
  bool is_abandoned_ = false;
};

}  // namespace cornerstone::protocol
