// The one exception for bad input. Its message says what is wrong and what would be right, on one line.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace cornerstone {

enum class ErrorCode {
  unknown_command,
  bad_argument,
  bad_position,
  illegal_move,
  game_over,
  nothing_to_undo,
  nothing_to_redo,
  too_long,
  bad_file,
  no_memory,
  stopped,
};

constexpr std::string_view name_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::unknown_command:
      return "unknown-command";
    case ErrorCode::bad_argument:
      return "bad-argument";
    case ErrorCode::bad_position:
      return "bad-position";
    case ErrorCode::illegal_move:
      return "illegal-move";
    case ErrorCode::game_over:
      return "game-over";
    case ErrorCode::nothing_to_undo:
      return "nothing-to-undo";
    case ErrorCode::nothing_to_redo:
      return "nothing-to-redo";
    case ErrorCode::too_long:
      return "too-long";
    case ErrorCode::bad_file:
      return "bad-file";
    case ErrorCode::no_memory:
      return "no-memory";
    case ErrorCode::stopped:
      return "stopped";
  }
  return {};
}

class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace cornerstone
