// Locks on the single bytes of an empty file, so that one file serves for any number of them. The system
// gives them up however the process ends. They keep out other processes, not other threads, and a process
// must open the file only once. Implemented in posix/ and in windows/.
#pragma once

#include <cstdint>
#include <filesystem>
#include <system_error>

namespace cornerstone {

class ByteLocks {
 public:
  ByteLocks() = default;
  ~ByteLocks();
  ByteLocks(const ByteLocks&) = delete;
  ByteLocks& operator=(const ByteLocks&) = delete;

  // Makes the file if need be.
  std::error_code open(const std::filesystem::path& path);

  // Waits for its turn.
  std::error_code lock(std::int64_t byte);
  // These two fail with `operation_would_block` if another process is in the way.
  std::error_code try_lock(std::int64_t byte);
  std::error_code try_lock_shared(std::int64_t byte);
  void unlock(std::int64_t byte);

 private:
  std::intptr_t handle_ = -1;
};

}  // namespace cornerstone
