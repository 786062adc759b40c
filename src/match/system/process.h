// A child and whatever it starts, none of which can outlive this program. See posix/ and windows/.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "match/system/command.h"

namespace cornerstone::match {

using Deadline = std::chrono::steady_clock::time_point;

struct Exit {
  std::optional<int> code;      // empty after a crash or a kill
  std::string text;             // "exited with code 3", or "was killed by signal 11"
  bool was_terminated = false;  // by someone else, as opposed to a fault of its own

  static Exit with_code(int code) { return {code, "exited with code " + std::to_string(code)}; }
};

// While a call waits, it keeps the child's stderr from filling up.
class Process {
 public:
  // Kills them all.
  virtual ~Process() = default;

  // False at the deadline. What a child can no longer receive is dropped.
  virtual bool write(std::string_view bytes, Deadline deadline) = 0;
  virtual void close_input() = 0;

  // Some more of the output, valid until the next call: no bytes at its end, and no value at the deadline.
  virtual std::optional<std::string_view> read(Deadline deadline) = 0;

  // The listener is shown all that comes on stderr, in pieces.
  void listen_to_errors(std::function<void(std::string_view)> listener) { listener_ = std::move(listener); }

  // The end of what has come on stderr so far.
  std::string_view recent_errors() {
    receive_errors();
    return recent_errors_;
  }

  // Empty if the child is still running after that long.
  virtual std::optional<Exit> wait_for_exit(std::chrono::milliseconds patience) = 0;

  // Used by the child and its descendants; on POSIX, by those that were running at the first call.
  virtual std::chrono::microseconds cpu_time() = 0;

 protected:
  // Does not wait.
  virtual std::string_view read_errors() = 0;

  void receive_errors() {
    constexpr std::size_t kKeptBytes = 200;
    const std::string_view bytes = read_errors();
    if (listener_) listener_(bytes);
    recent_errors_ += bytes;
    if (recent_errors_.size() > kKeptBytes) recent_errors_.erase(0, recent_errors_.size() - kKeptBytes);
  }

 private:
  std::string recent_errors_;
  std::function<void(std::string_view)> listener_;
};

// The child may end with the calling thread. Throws a bad-file Error.
std::unique_ptr<Process> start_process(const Command& command);

// Whether a Command may name this CPU.
bool may_bind_to_cpu(int cpu);

// How long one call to the system may wait: 0 once the deadline has passed.
inline int milliseconds_to_wait(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
  return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, 60'000));
}

}  // namespace cornerstone::match
