#include "match/system/locked_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace cornerstone::match {

LockedFile::LockedFile(std::filesystem::path path)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_.is_open()) fail();
  // Some cluster file systems have no locks at all, which is no reason to refuse them.
  if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error(ErrorCode::bad_file, "'" + printable(text_of(path_)) +
                                         "' is in use by another run; wait for it, or choose another path");
  }
}

void LockedFile::append(std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = write(file_.number(), text.data(), text.size());
    if (size < 0 && errno != EINTR) fail();
    if (size > 0) text.remove_prefix(static_cast<std::size_t>(size));
  }
}

void LockedFile::truncate(std::uint64_t size) {
  if (ftruncate(file_.number(), static_cast<off_t>(size)) != 0) fail();
}

void LockedFile::fail() {
  const std::string cause = last_system_error();
  file_.close();
  throw Error(ErrorCode::bad_file, "cannot write '" + printable(text_of(path_)) + "': " + cause);
}

}  // namespace cornerstone::match
