// A dialogue in lines with another program. Nothing here waits past its deadline or holds unbounded output.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "match/system/process.h"

namespace cornerstone::match {

Deadline deadline_in(double seconds);

// The child has ended, or the deadline has passed.
class NoResponse : public std::runtime_error {
 public:
  NoResponse(bool timed_out, const std::string& message)
      : std::runtime_error(message), timed_out_(timed_out) {}
  bool timed_out() const { return timed_out_; }

 private:
  bool timed_out_;
};

class ChildProcess {
 public:
  static constexpr std::size_t kMaxLineBytes = 1 << 20;  // the rest of a longer line is dropped

  // Throws a bad-file Error if the program cannot be run. The child is killed when this object goes.
  explicit ChildProcess(const Command& command) : process_(start_process(command)) {}

  // Adds the line's end. Throws NoResponse only at the deadline: a child that has ended is noticed on
  // reading.
  void send(std::string_view line, Deadline deadline);

  // Without its end, and valid until the next call. Throws NoResponse.
  std::string_view read_line(Deadline deadline);
  // The same, but empty where the output ends.
  std::optional<std::string_view> read_line_or_end(Deadline deadline);

  // The listener is shown each line of stderr, and a long one in parts. This object must not move afterwards.
  void listen_to_errors(std::function<void(std::string_view)> listener);
  // Shows it whatever has come so far, even an unfinished line.
  void flush_errors();

  void close_input() { process_->close_input(); }
  std::optional<Exit> wait_for_exit(std::chrono::milliseconds patience) {
    return process_->wait_for_exit(patience);
  }
  // Why the output has ended, with the child's last words on stderr.
  NoResponse ending();

  std::chrono::microseconds cpu_time() { return process_->cpu_time(); }

 private:
  NoResponse lateness();
  std::string last_words();

  std::unique_ptr<Process> process_;
  bool output_has_ended_ = false;
  std::string received_;
  std::size_t line_start_ = 0;  // in `received_`
  std::function<void(std::string_view)> on_error_line_;
  std::string error_line_;
};

}  // namespace cornerstone::match
