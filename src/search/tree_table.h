// The best-first search's nodes, each in a whole bucket of the shared hash table. A checksum tells them from
// the alpha-beta's entries, which may overwrite them at any time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <mutex>
#include <utility>

#include "search/hash_table.h"
#include "search/tree_node.h"

namespace cornerstone {

class TreeTable {
 public:
  TreeTable(HashTable& table, bool is_shared) : table_(table), is_shared_(is_shared) {}

  bool is_shared() const { return is_shared_; }

  // A node that was read while another thread wrote it would seem lost, with all that it knew.
  std::unique_lock<std::mutex> lock(std::uint64_t key) const {
    static std::array<Lock, kLocks> locks;
    return is_shared_ ? std::unique_lock(locks[key % kLocks].mutex) : std::unique_lock<std::mutex>();
  }

  void prefetch(std::uint64_t key) const {
    const std::size_t pair = table_.pair_of(key);
    table_.prefetch_bucket(pair);
    table_.prefetch_bucket(pair + 1);
  }

  // Leaves nonsense in the node if it finds none.
  bool find(std::uint64_t key, TreeNode& node) const {
    const std::size_t pair = table_.pair_of(key);
    const std::size_t bucket = pair + (key_in(pair + 1) == key ? 1 : 0);
    key ^= ~word(bucket, kNodeWords);
    for (int i = 0; i < kNodeWords; ++i) {
      const std::uint64_t bits = word(bucket, i);
      std::memcpy(reinterpret_cast<char*>(&node) + sizeof bits * i, &bits, sizeof bits);
      key ^= bits;
    }
    return key == 0;
  }

  void store(std::uint64_t key, TreeNode& node) {
    node.generation = table_.generation();
    const std::size_t pair = table_.pair_of(key);
    const std::size_t bucket = pair + (worth_of(pair, key) <= worth_of(pair + 1, key) ? 0 : 1);
    for (int i = 0; i < kNodeWords; ++i) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, reinterpret_cast<const char*>(&node) + sizeof bits * i, sizeof bits);
      table_.word_of(bucket, i).store(bits, std::memory_order_relaxed);
      key ^= bits;
    }
    table_.word_of(bucket, kNodeWords).store(~key, std::memory_order_relaxed);
  }

  int permille_full() const {
    constexpr int kSampledBuckets = 250;
    int used = 0;
    for (std::size_t bucket = 0; bucket < kSampledBuckets; ++bucket) {
      const auto [size, age] = size_and_age(bucket);
      used += size != 0 && age == 0 ? 1 : 0;
    }
    return used * (1000 / kSampledBuckets);
  }

 private:
  static constexpr int kNodeWords = HashTable::kWordsInBucket - 1;  // the last word is the checksum
  static_assert(sizeof(TreeNode) == kNodeWords * sizeof(std::uint64_t));
  static constexpr std::size_t kLocks = 256;
  static constexpr int kDoublingsPerSearch = 3;  // that a node's worth falls by with age

  struct alignas(64) Lock {
    std::mutex mutex;
  };

  std::uint64_t word(std::size_t bucket, int index) const {
    return table_.word_of(bucket, index).load(std::memory_order_relaxed);
  }

  // It is inverted, because the words of a lone entry of the alpha-beta also add up to the key.
  std::uint64_t key_in(std::size_t bucket) const {
    std::uint64_t key = ~std::uint64_t{0};
    for (int i = 0; i < HashTable::kWordsInBucket; ++i) key ^= word(bucket, i);
    return key;
  }

  std::pair<std::uint32_t, int> size_and_age(std::size_t bucket) const {
    static_assert(offsetof(TreeNode, size) == 48 && offsetof(TreeNode, generation) == 55);
    const std::uint64_t last = word(bucket, kNodeWords - 1);
    return {static_cast<std::uint32_t>(last), static_cast<std::uint8_t>(table_.generation() - (last >> 56))};
  }

  // The smaller subtree gives way, since it is the quicker to grow again.
  int worth_of(std::size_t bucket, std::uint64_t key) const {
    const auto [size, age] = size_and_age(bucket);
    return key_in(bucket) == key ? INT32_MIN
                                 : static_cast<int>(std::bit_width(size)) - kDoublingsPerSearch * age;
  }

  HashTable& table_;
  bool is_shared_;
};

}  // namespace cornerstone
