// The transposition table, shared by all threads without locks.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "core/position.h"
#include "search/parameters.h"

namespace cornerstone {

enum class Bound : std::uint8_t { none, upper, lower, exact };

struct HashEntry {
  std::int16_t score;
  Move move;
  std::uint8_t depth;  // the deeper entry stays when a bucket is full
  Bound bound;
  std::uint8_t detail;  // for the game's own use
  std::uint8_t generation;

  // Whether the score answers a search with this window.
  bool settles(int value, int alpha, int beta) const {
    return bound == Bound::exact || (bound == Bound::lower ? value >= beta : value <= alpha);
  }
};

class HashTable {
 public:
  static constexpr int kDefaultMegabytes = 16;
  static constexpr int kMaxMegabytes = 65536;

  // Takes this share of the megabytes. Throws a no-memory Error.
  explicit HashTable(int megabytes, double share = 1);

  // Has the system supply a new table's memory now, and not in the middle of a timed search.
  void take_pages(const std::function<bool()>& gives_up);
  void clear();
  // Entries of earlier searches give way first.
  void begin_search() {
    ++generation_;
    is_used_ = true;
  }
  int permille_full() const;

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  std::optional<HashEntry> find(std::uint64_t key) const {
    for (Slot& slot : bucket_of(key).slots) {
      const std::uint64_t data = load(slot.data);
      if ((load(slot.key_xor_data) ^ data) == key && data != 0) return std::bit_cast<HashEntry>(data);
    }
    return std::nullopt;
  }

  // The same for an entry that was stored with a witness: a second word that, with the key, fixes the
  // position.
  std::optional<HashEntry> find(std::uint64_t key, std::uint64_t witness) const {
    auto& slots = bucket_of(key).slots;
    for (std::size_t i = 0; i < slots.size(); i += 2) {
      const std::uint64_t data = load(slots[i].data);
      if ((load(slots[i].key_xor_data) ^ data) == key &&
          (load(slots[i + 1].key_xor_data) ^ data) == witness && data != 0) {
        return std::bit_cast<HashEntry>(data);
      }
    }
    return std::nullopt;
  }

  void store(std::uint64_t key, HashEntry entry) {
    Slot* victim = nullptr;
    int least_worth = 0;
    for (Slot& slot : bucket_of(key).slots) {
      const std::uint64_t data = load(slot.data);
      if ((load(slot.key_xor_data) ^ data) == key) {
        victim = &slot;
        break;
      }
      if (const int worth = worth_of(slot); victim == nullptr || worth < least_worth) {
        victim = &slot;
        least_worth = worth;
      }
    }
    write(*victim, key, entry);
  }

  // Takes a pair of slots, of which the second has the witness for its key.
  void store(std::uint64_t key, std::uint64_t witness, HashEntry entry) {
    auto& slots = bucket_of(key).slots;
    const auto worth_of_pair = [&](std::size_t i) {
      if ((load(slots[i].key_xor_data) ^ load(slots[i].data)) == key) return std::numeric_limits<int>::min();
      return std::max(worth_of(slots[i]), worth_of(slots[i + 1]));
    };
    const std::size_t first = worth_of_pair(0) <= worth_of_pair(2) ? 0 : 2;
    write(slots[first], key, entry);
    write(slots[first + 1], witness, entry);
  }

  // A bucket can also be used whole, as eight words. A key has two such buckets, side by side.
  static constexpr int kWordsInBucket = 8;
  std::size_t pair_of(std::uint64_t key) const { return ((key >> 32) * (size_ / 2) >> 32) * 2; }
  void prefetch_bucket(std::size_t bucket) const { __builtin_prefetch(&buckets_[bucket]); }
  std::atomic_ref<std::uint64_t> word_of(std::size_t bucket, int word) const {
    Slot& slot = buckets_[bucket].slots[word / 2];
    return std::atomic_ref(word % 2 == 0 ? slot.key_xor_data : slot.data);
  }
  std::uint8_t generation() const { return generation_; }

 private:
  // If two threads' writes mix, the key no longer matches, and the slot is merely lost.
  struct Slot {
    std::uint64_t key_xor_data;
    std::uint64_t data;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };
  struct Release {
    void operator()(void* memory) const { std::free(memory); }
  };

  static std::uint64_t load(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }
  int worth_of(Slot& slot) const {
    const auto entry = std::bit_cast<HashEntry>(load(slot.data));
    return entry.depth - kAgePenalty * static_cast<std::uint8_t>(generation_ - entry.generation);
  }
  void write(Slot& slot, std::uint64_t key, HashEntry entry) const {
    entry.generation = generation_;
    const auto data = std::bit_cast<std::uint64_t>(entry);
    std::atomic_ref(slot.data).store(data, std::memory_order_relaxed);
    std::atomic_ref(slot.key_xor_data).store(key ^ data, std::memory_order_relaxed);
  }
  Bucket& bucket_of(std::uint64_t key) const { return buckets_[(key >> 32) * size_ >> 32]; }

  std::unique_ptr<void, Release> memory_;
  Bucket* buckets_ = nullptr;
  std::uint64_t size_;
  std::uint8_t generation_ = 0;
  bool is_used_ = false;
};

}  // namespace cornerstone
