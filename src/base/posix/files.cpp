// The part of base/system.h that is about files and errors.
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <string>
#include <thread>
#include <utility>

#include "base/system.h"

namespace cornerstone {
namespace {

using FileStatus = struct stat;

std::error_code error_unless(bool succeeded) { return succeeded ? std::error_code() : last_system_error(); }

std::optional<FileId> id_if_regular(const FileStatus& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

std::error_code wait_until_ready(int descriptor, short event, Patience patience) {
  pollfd watched{descriptor, event, 0};
  while (true) {
    const int ready = poll(&watched, 1, patience ? static_cast<int>(patience->count()) : -1);
    if (ready == 0) return std::make_error_code(std::errc::timed_out);
    if (ready > 0 || errno != EINTR) return error_unless(ready > 0);
  }
}

}  // namespace

std::error_code last_system_error() { return {errno, std::generic_category()}; }

bool may_read(const std::filesystem::path& file) { return access(file.c_str(), R_OK) == 0; }

bool may_write(const std::filesystem::path& file) { return access(file.c_str(), W_OK) == 0; }

std::optional<FileId> regular_file_id(const std::filesystem::path& path) {
  FileStatus status{};
  return stat(path.c_str(), &status) == 0 ? id_if_regular(status) : std::nullopt;
}

std::optional<FileId> regular_file_id(StandardStream stream) {
  FileStatus status{};
  return fstat(static_cast<int>(stream), &status) == 0 ? id_if_regular(status) : std::nullopt;
}

std::filesystem::path older_file_behind(int descriptor) {
  FileStatus status{};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) return {};
  // With `>`, what is there came from earlier commands of the same redirection.
  if ((fcntl(descriptor, F_GETFL) & O_APPEND) == 0 && lseek(descriptor, 0, SEEK_CUR) > 0) return {};
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  return fcntl(descriptor, F_GETPATH, path.data()) == 0 ? path.data() : "";
#else
  std::error_code ignored;
  return std::filesystem::canonical("/dev/fd/" + std::to_string(descriptor), ignored);
#endif
}

InputFile::~InputFile() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

std::error_code InputFile::open(const std::filesystem::path& path, Patience patience) {
  patience_ = patience;
  handle_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | (patience ? O_NONBLOCK : 0));
  return error_unless(handle_ >= 0);
}

std::error_code InputFile::read(std::span<char> buffer, std::size_t& size) {
  const auto descriptor = static_cast<int>(handle_);
  while (true) {
    // First, because a named pipe whose writer has yet to come would read as ended.
    if (const std::error_code problem = wait_until_ready(descriptor, POLLIN, patience_)) return problem;
    const ssize_t received = ::read(descriptor, buffer.data(), buffer.size());
    if (received >= 0) {
      size = static_cast<std::size_t>(received);
      return {};
    }
    if (errno != EINTR && errno != EAGAIN) return last_system_error();
  }
}

std::error_code OutputFile::open_empty(const std::filesystem::path& path, Patience patience) {
  constexpr std::chrono::milliseconds kPause(10);
  patience_ = patience;
  for (std::chrono::milliseconds waited(0);; waited += kPause) {
    handle_ =
        open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | (patience ? O_NONBLOCK : 0), 0666);
    // ENXIO is a named pipe that has no reader yet, and there is no call that waits for one with a limit.
    if (handle_ >= 0 || errno != ENXIO || !patience) return error_unless(handle_ >= 0);
    if (waited >= *patience) return std::make_error_code(std::errc::timed_out);
    std::this_thread::sleep_for(kPause);
  }
}

std::error_code OutputFile::open_new(const std::filesystem::path& path) {
  handle_ = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (handle_ < 0) return last_system_error();
  // Until it was locked, another process could take the file for abandoned.
  const bool is_being_removed =
      flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  if (!is_being_removed && access(path.c_str(), F_OK) == 0) return {};
  close();
  return std::make_error_code(std::errc::file_exists);
}

std::error_code OutputFile::open_copy_of(int descriptor) {
  handle_ = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  return error_unless(handle_ >= 0);
}

std::error_code OutputFile::open_locked_at_end(const std::filesystem::path& path) {
  handle_ = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  // Some cluster file systems have no locks at all, which is no reason to refuse them.
  return error_unless(handle_ >= 0 &&
                      (flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK));
}

std::error_code OutputFile::write(std::string_view bytes) {
  const auto descriptor = static_cast<int>(handle_);
  while (!bytes.empty()) {
    const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else if (errno == EAGAIN) {
      if (const std::error_code problem = wait_until_ready(descriptor, POLLOUT, patience_)) return problem;
    } else if (errno != EINTR) {
      return last_system_error();
    }
  }
  return {};
}

std::error_code OutputFile::flush_to_disk() { return error_unless(fsync(static_cast<int>(handle_)) == 0); }

std::error_code OutputFile::close() {
  return error_unless(handle_ < 0 || ::close(static_cast<int>(std::exchange(handle_, -1))) == 0);
}

// The name goes first, so that whoever gets the lock next sees that it is stale.
LockFile::~LockFile() {
  if (handle_ < 0) return;
  unlink(path_.c_str());
  close(static_cast<int>(handle_));
}

std::error_code LockFile::take(const std::filesystem::path& path) {
  while (true) {
    int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0 && errno == EACCES)  // another user's
      descriptor = open(path.c_str(), O_RDONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0) return last_system_error();
    // Some cluster file systems have no locks at all, which is no reason to refuse them.
    const bool is_interrupted = flock(descriptor, LOCK_EX) != 0 && errno == EINTR;
    FileStatus status{};
    if (!is_interrupted && fstat(descriptor, &status) == 0 &&
        id_if_regular(status) == regular_file_id(path)) {
      handle_ = descriptor;
      path_ = path;
      return {};
    }
    close(descriptor);
  }
}

void remove_if_abandoned(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
  if (descriptor < 0) return;
  if (flock(descriptor, LOCK_SH | LOCK_NB) == 0) unlink(file.c_str());
  close(descriptor);
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code problem;
  std::filesystem::rename(from, to, problem);
  return problem;
}

}  // namespace cornerstone
