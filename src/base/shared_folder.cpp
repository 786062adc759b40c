#include "base/shared_folder.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/files.h"

namespace cornerstone {
namespace {

// What each byte of the lock file stands for.
constexpr std::int64_t kTurnByte = 0;
constexpr std::int64_t kPresenceByte = 1;
constexpr std::int64_t kFirstJobByte = 2;

constexpr std::string_view kLocksFile = ".cornerstone-locks";

}  // namespace

SharedFolder::SharedFolder(std::filesystem::path path, bool is_shard, const OnEntry& on_entry)
    : path_(std::move(path)) {
  make_folder(path_);
  if (const std::error_code problem = locks_.open(path_ / kLocksFile))
    throw file_error("write in", path_, cause_of(problem));
  if (locks_.lock(kTurnByte)) {
    has_locks_ = needs_locks_ = false;
    on_entry(*this, true);
    return;
  }
  const bool is_alone = succeeded(locks_.try_lock(kPresenceByte));
  if (is_shard && is_alone) locks_.unlock(kPresenceByte);
  if (!(is_shard ? succeeded(locks_.try_lock_shared(kPresenceByte)) : is_alone)) {
    throw Error(ErrorCode::bad_file,
                quoted_path(path_) + " is in use by another run; wait for it, or choose another path");
  }
  on_entry(*this, is_alone);
  locks_.unlock(kTurnByte);
  needs_locks_ = is_shard;
}

void SharedFolder::require_locks(std::string_view remedy) const {
  if (has_locks_) return;
  throw file_error("share", path_, "its file system has no locks; " + std::string(remedy));
}

void SharedFolder::take_turn(const std::function<void()>& work) {
  if (!needs_locks_) return work();
  succeeded(locks_.lock(kTurnByte));
  const auto end_turn = [](ByteLocks* locks) { locks->unlock(kTurnByte); };
  const std::unique_ptr<ByteLocks, decltype(end_turn)> turn(&locks_, end_turn);
  work();
}

bool SharedFolder::claim(std::int64_t job) {
  if (claims_.contains(job) || (needs_locks_ && !succeeded(locks_.try_lock(kFirstJobByte + job))))
    return false;
  claims_.insert(job);
  return true;
}

void SharedFolder::release(std::int64_t job) {
  if (claims_.erase(job) != 0 && needs_locks_) locks_.unlock(kFirstJobByte + job);
}

bool SharedFolder::succeeded(const std::error_code& problem) const {
  if (problem && problem != std::errc::operation_would_block)
    throw file_error("lock", path_ / kLocksFile, cause_of(problem));
  return !problem;
}

}  // namespace cornerstone
