// A file that grows at its end, written by one process at a time. A failure is a bad-file Error.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/system.h"

namespace cornerstone::match {

class LockedFile {
 public:
  // Makes the file if need be. The lock goes with the process, however that ends.
  explicit LockedFile(std::filesystem::path path);

  // After a failure nothing more is written, so that only the file's end can be torn.
  void append(std::string_view text);

 private:
  void check(const std::error_code& problem);

  std::filesystem::path path_;
  OutputFile file_;
};

}  // namespace cornerstone::match
