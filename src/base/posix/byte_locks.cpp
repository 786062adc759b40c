#include "base/byte_locks.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "base/system.h"

namespace cornerstone {
namespace {

std::error_code set_byte_lock(std::intptr_t handle, int command, short type, std::int64_t byte) {
  struct flock range {};
  range.l_type = type;
  range.l_whence = SEEK_SET;
  range.l_start = static_cast<off_t>(byte);
  range.l_len = 1;
  while (fcntl(static_cast<int>(handle), command, &range) != 0) {
    if (errno == EACCES || errno == EAGAIN) return std::make_error_code(std::errc::operation_would_block);
    if (errno != EINTR) return last_system_error();
  }
  return {};
}

}  // namespace

ByteLocks::~ByteLocks() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

std::error_code ByteLocks::open(const std::filesystem::path& path) {
  handle_ = ::open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  return handle_ >= 0 ? std::error_code() : last_system_error();
}

std::error_code ByteLocks::lock(std::int64_t byte) { return set_byte_lock(handle_, F_SETLKW, F_WRLCK, byte); }

std::error_code ByteLocks::try_lock(std::int64_t byte) {
  return set_byte_lock(handle_, F_SETLK, F_WRLCK, byte);
}

std::error_code ByteLocks::try_lock_shared(std::int64_t byte) {
  return set_byte_lock(handle_, F_SETLK, F_RDLCK, byte);
}

void ByteLocks::unlock(std::int64_t byte) { set_byte_lock(handle_, F_SETLK, F_UNLCK, byte); }

}  // namespace cornerstone
