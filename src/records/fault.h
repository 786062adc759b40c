// What is wrong with one game of a file, and where. Reading goes on with the next game.
#pragma once

#include <cstddef>
#include <string>

#include "base/error.h"

namespace cornerstone::records {

class Fault : public Error {
 public:
  Fault(std::size_t line, const std::string& cause, std::size_t move = 0)
      : Error(ErrorCode::bad_file, cause), line_(line), move_(move) {}

  std::size_t line() const { return line_; }
  std::size_t move() const { return move_; }

 private:
  std::size_t line_;
  std::size_t move_;
};

}  // namespace cornerstone::records
