// A folder in which shards work together, from any hosts that see it, with nothing between them but file
// locks.
//
// A shard claims a job, reads what the others have stored in case it is done by now, does it, stores the
// result and releases the claim. A claim ends with its process, so another shard takes over the job of one
// that was killed, and a shard that is started twice is just one more. Results go in a JournalFile.
//
// One thread at a time may use it. A failure is a bad-file Error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <string_view>

#include "base/byte_locks.h"

namespace cornerstone {

class SharedFolder {
 public:
  // Makes the folder. A run that is no shard has it to itself. `on_entry` is called in this run's first turn,
  // to compare or write what the work is, and is told whether no other run is there.
  using OnEntry = std::function<void(const SharedFolder&, bool is_alone)>;
  SharedFolder(std::filesystem::path path, bool is_shard, const OnEntry& on_entry);

  // Some cluster file systems have no locks. That is no reason to refuse a run that works alone.
  void require_locks(std::string_view remedy = "give each shard a folder of its own") const;

  // No other run has a turn meanwhile. Keep it short, and do not nest it.
  void take_turn(const std::function<void()>& work);

  // False if any run has claimed the job, this one included. Jobs count from 0.
  bool claim(std::int64_t job);
  void release(std::int64_t job);

 private:
  bool succeeded(const std::error_code& problem) const;

  std::filesystem::path path_;
  ByteLocks locks_;
  bool has_locks_ = true;
  bool needs_locks_ = true;
  std::set<std::int64_t> claims_;
};

}  // namespace cornerstone
