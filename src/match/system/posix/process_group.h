// A child and whatever it starts, none of which can outlive this program.
//
// The group is led by a guard process, which sleeps on a pipe that only this program can write to. However
// this program ends, even by SIGKILL, the pipe closes, and the guard kills the group.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "match/system/posix/descriptor.h"
#include "match/system/process.h"

namespace cornerstone::match {

struct StandardStreams {
  Descriptor input;
  Descriptor output;
  Descriptor errors;
};

class ProcessGroup {
 public:
  ProcessGroup();
  ~ProcessGroup();
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  // Starts the one child, which also ends with the calling thread. Throws a bad-file Error.
  void start(const Command& command, StandardStreams streams);

  // Empty if the child is still running after that long.
  std::optional<Exit> wait_for_exit(std::chrono::milliseconds patience) const;

  // Used by the child, and by those of its descendants that were running at the first call.
  std::chrono::microseconds cpu_time();

 private:
  Descriptor lifeline_;
  int guard_ = -1;
  int child_ = -1;
  std::vector<int> members_;
};

}  // namespace cornerstone::match
