#include "engine/background_search.h"

#include <utility>

#include "base/error.h"

namespace cornerstone {

void BackgroundSearch::start(const Limits& limits, Work work, OnReport on_finish) {
  abandon();
  limits_ = limits;
  on_finish_ = std::move(on_finish);
  is_done_ = false;
  failure_ = nullptr;
  control_.emplace(limits.ponder);
  if (thread_.start(1, [this, work = std::move(work)](int /*index*/) { run(work); }) == 0) {
    control_.reset();
    throw Error(ErrorCode::no_memory, "cannot start a thread; try a smaller Hash or fewer Threads");
  }
}

void BackgroundSearch::run(const Work& work) {
  try {
    answer_ = work(*control_);
    answer_.was_stopped = control_->is_stopped();
  } catch (...) {
    failure_ = std::current_exception();
  }
  is_done_ = true;
  if (wake_up_) wake_up_();
}

bool BackgroundSearch::is_open_ended() const {
  return is_active() && !control_->is_stopped() && (limits_.infinite || control_->is_pondering());
}

void BackgroundSearch::stop() {
  if (is_active()) control_->stop();
}

void BackgroundSearch::ponder_hit() {
  if (is_active()) control_->ponder_hit();
}

void BackgroundSearch::finish() {
  if (!is_active()) return;
  if (is_open_ended()) stop();
  thread_.wait();
  control_.reset();
  if (failure_) std::rethrow_exception(failure_);
  const Report answer = std::move(answer_);
  if (const OnReport on_finish = std::exchange(on_finish_, {})) on_finish(answer);
}

void BackgroundSearch::abandon() {
  stop();
  thread_.wait();
  control_.reset();
}

}  // namespace cornerstone
