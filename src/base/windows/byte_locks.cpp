#include "base/byte_locks.h"

#include "base/system.h"
#include "base/windows/api.h"

namespace cornerstone {
namespace {

OVERLAPPED place_of_byte(std::int64_t byte) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(byte);
  place.OffsetHigh = static_cast<DWORD>(byte >> 32);
  return place;
}

std::error_code lock_byte(std::intptr_t handle, DWORD flags, std::int64_t byte) {
  OVERLAPPED place = place_of_byte(byte);
  if (LockFileEx(reinterpret_cast<HANDLE>(handle), flags, 0, 1, 0, &place)) return {};
  return GetLastError() == ERROR_LOCK_VIOLATION ? std::make_error_code(std::errc::operation_would_block)
                                                : last_system_error();
}

}  // namespace

ByteLocks::~ByteLocks() {
  if (handle_ != -1) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

std::error_code ByteLocks::open(const std::filesystem::path& path) {
  handle_ = reinterpret_cast<std::intptr_t>(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                                                        FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                        OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  return handle_ != -1 ? std::error_code() : last_system_error();
}

std::error_code ByteLocks::lock(std::int64_t byte) {
  return lock_byte(handle_, LOCKFILE_EXCLUSIVE_LOCK, byte);
}

std::error_code ByteLocks::try_lock(std::int64_t byte) {
  return lock_byte(handle_, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, byte);
}

std::error_code ByteLocks::try_lock_shared(std::int64_t byte) {
  return lock_byte(handle_, LOCKFILE_FAIL_IMMEDIATELY, byte);
}

void ByteLocks::unlock(std::int64_t byte) {
  OVERLAPPED place = place_of_byte(byte);
  UnlockFileEx(reinterpret_cast<HANDLE>(handle_), 0, 1, 0, &place);
}

}  // namespace cornerstone
