// A child and whatever it starts, in a job object. The system kills them when the job's one handle closes,
// which it does however this program ends.
#pragma once

#include <array>

#include "match/system/process.h"
#include "match/system/windows/handle.h"

namespace cornerstone::match {

class Job {
 public:
  // The streams are the child's input, output and errors. Throws a bad-file Error.
  Job(const Command& command, std::array<Handle, 3> streams);

  std::optional<Exit> wait_for_exit(std::chrono::milliseconds patience) const;
  std::chrono::microseconds cpu_time() const;

 private:
  Handle job_;
  Handle child_;
};

}  // namespace cornerstone::match
