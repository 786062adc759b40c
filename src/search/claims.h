// The positions that some thread is searching just now, so that the others can put them off (ABDADA).
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace cornerstone {

// Claims are only advice, so one may overwrite another.
class Claims {
 public:
  bool has(std::uint64_t key) const {
    return slots_[key % kSlots].load(std::memory_order_relaxed) == mark_of(key);
  }
  void add(std::uint64_t key) { slots_[key % kSlots].store(mark_of(key), std::memory_order_relaxed); }
  void remove(std::uint64_t key) {
    if (has(key)) slots_[key % kSlots].store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t kSlots = 8192;

  static std::uint32_t mark_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32) | 1; }

  std::array<std::atomic<std::uint32_t>, kSlots> slots_{};
};

}  // namespace cornerstone
