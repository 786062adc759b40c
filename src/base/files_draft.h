// A temporary file that takes another's place in one step, once it is whole.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "base/system.h"

namespace cornerstone {

class Draft {
 public:
  Draft() = default;
  // Removes a draft that was not committed.
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // Beside `target`, with the permissions of `model` if that exists. It also clears the folder of the drafts
  // that killed runs have left.
  std::error_code open(const std::filesystem::path& target, const std::filesystem::path& model);
  std::error_code write(std::string_view bytes) { return file_.write(bytes); }
  std::error_code commit();
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;  // empty unless there is a draft to remove
  OutputFile file_;
};

}  // namespace cornerstone
