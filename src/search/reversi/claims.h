// The positions that some thread is searching just now, so that the others can put them off (ABDADA).
#pragma once

#include <optional>

#include "search/hash_table.h"

namespace cornerstone::reversi {

// Claims lie in the hash table, under the inverse of the position's key. They are only advice, so one may be
// lost.
class Claims {
 public:
  explicit Claims(HashTable& table) : table_(table) {}

  bool has(std::uint64_t key) const {
    const std::optional<HashEntry> entry = table_.find(~key);
    return entry && entry->depth != 0;
  }
  void add(std::uint64_t key) { table_.store(~key, {.depth = kSquares, .bound = Bound::exact}); }
  void remove(std::uint64_t key) { table_.store(~key, {.depth = 0, .bound = Bound::exact}); }

 private:
  HashTable& table_;
};

}  // namespace cornerstone::reversi
