#include "match/system/locked_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace cornerstone::match {

LockedFile::LockedFile(std::filesystem::path path) : path_(std::move(path)) {
  const std::error_code problem = file_.open_locked_at_end(path_);
  if (problem == std::errc::operation_would_block) {
    throw Error(ErrorCode::bad_file,
                quoted_path(path_) + " is in use by another run; wait for it, or choose another path");
  }
  check(problem);
}

void LockedFile::append(std::string_view text) { check(file_.write(text)); }

void LockedFile::check(const std::error_code& problem) {
  if (!problem) return;
  file_.close();
  throw Error(ErrorCode::bad_file, "cannot write " + quoted_path(path_) + ": " + problem.message());
}

}  // namespace cornerstone::match
