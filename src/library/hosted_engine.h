// The protocol loop on a thread of its own, inside another program.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/thread_pool.h"
#include "library/outbox.h"
#include "protocol/inbox.h"
#include "search/budget.h"

namespace cornerstone::library {

class HostedEngine {
 public:
  // Throws a no-memory Error if the system has no thread to give.
  explicit HostedEngine(Words flags);
  ~HostedEngine() {
    shutdown_.stop();
    inbox_->abandon();
  }

  // False if a line had to be dropped, which happens only where no thread can wait for room.
  bool send(std::string_view lines);
  void end_input() { inbox_->post_end(); }
  bool has_ended() { return outbox_.is_closed(); }
  Outbox& outbox() { return outbox_; }

 private:
  void serve(const std::vector<std::string>& flags);

  std::shared_ptr<protocol::Inbox> inbox_ = std::make_shared<protocol::Inbox>();
  Outbox outbox_;
  Control shutdown_;
  ThreadPool thread_;  // last, so that it is waited for before the others go
};

}  // namespace cornerstone::library
