// A pipe to or from a child. Only a named pipe can be waited on with a deadline, so it is one of those.
#pragma once

#include <array>
#include <string_view>

#include "match/system/windows/handle.h"

namespace cornerstone::match {

// One transfer at a time runs in the background. The pipe closes itself when the child's end has gone.
class Pipe {
 public:
  enum class Direction { to_child, from_child };

  // Throws a bad-file Error.
  explicit Pipe(Direction direction);
  ~Pipe() { close(); }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  // An ordinary, blocking handle that can be inherited.
  Handle take_childs_end() { return std::move(childs_end_); }

  bool is_open() const { return our_end_.is_open(); }
  // Abandons a transfer.
  void close();

  // Each starts a transfer or asks after it, and never waits. Until it is done, `event` is what to wait for.
  // Returns how many bytes have gone.
  std::size_t write_some(std::string_view bytes);
  // Valid until the next call.
  std::string_view read_some();

  bool is_busy() const { return is_busy_; }
  HANDLE event() const { return event_.get(); }

 private:
  void note_start(bool succeeded);
  std::size_t bytes_transferred();

  Handle our_end_;
  Handle childs_end_;
  Handle event_;
  OVERLAPPED transfer_{};
  bool is_busy_ = false;
  std::array<char, 1 << 16> block_;
};

}  // namespace cornerstone::match
