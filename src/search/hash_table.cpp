#include "search/hash_table.h"

#include <cstring>
#include <string>

#include "base/error.h"
#include "base/system.h"

namespace cornerstone {

HashTable::HashTable(int megabytes, double share)
    : size_(static_cast<std::uint64_t>(share * megabytes * (1 << 20)) / sizeof(Bucket)) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  const std::size_t bytes = size_ * sizeof(Bucket);
  const std::size_t alignment = kIsWeb || bytes < kHugePage ? sizeof(Bucket) : kHugePage;
  std::size_t room = bytes + alignment;
  memory_.reset(std::calloc(room, 1));  // the system supplies zeroed pages as they are first touched
  void* start = memory_.get();
  if (start == nullptr) {
    throw Error(ErrorCode::no_memory,
                "cannot allocate a hash table of " + std::to_string(megabytes) + " MB; ask for less");
  }
  buckets_ = static_cast<Bucket*>(std::align(alignment, bytes, start, room));
  if (alignment == kHugePage) prefer_huge_pages(buckets_, bytes);
}

void HashTable::take_pages(const std::function<bool()>& gives_up) {
  constexpr std::uint64_t kPortion = (std::uint64_t{16} << 20) / sizeof(Bucket);
  for (std::uint64_t done = 0; done < size_ && !gives_up(); done += kPortion)
    std::memset(buckets_ + done, 0, std::min(kPortion, size_ - done) * sizeof(Bucket));
}

void HashTable::clear() {
  if (is_used_) std::memset(buckets_, 0, size_ * sizeof(Bucket));
  is_used_ = false;
  generation_ = 0;
}

int HashTable::permille_full() const {
  constexpr int kSampledBuckets = 250;  // of four slots each
  int used = 0;
  for (int i = 0; i < kSampledBuckets; ++i) {
    for (Slot& slot : buckets_[i].slots) {
      const auto entry = std::bit_cast<HashEntry>(load(slot.data));
      used += entry.bound != Bound::none && entry.generation == generation_ ? 1 : 0;
    }
  }
  return used;
}

}  // namespace cornerstone
