// Memory for large, over-aligned objects that are made and dropped again and again.
#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <new>

namespace cornerstone {

// glibc's aligned allocation asks for a little more than it keeps, so a freed block is too small for the next
// request of the same size, and the heap grows by a block each time. Plain blocks are reused.
struct AlignedByHand {
  static void* operator new(std::size_t size) { return ::operator new(size); }
  static void operator delete(void* object) { ::operator delete(object); }

  static void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto boundary = static_cast<std::size_t>(alignment);
    std::size_t room = size + boundary;
    void* const block = ::operator new(sizeof(void*) + room);
    void* object = static_cast<std::byte*>(block) + sizeof(void*);
    std::align(boundary, size, object, room);
    std::memcpy(static_cast<std::byte*>(object) - sizeof(void*), static_cast<const void*>(&block),
                sizeof(void*));
    return object;
  }

  static void operator delete(void* object, std::align_val_t /*alignment*/) {
    void* block = nullptr;
    std::memcpy(static_cast<void*>(&block), static_cast<std::byte*>(object) - sizeof(void*), sizeof(void*));
    ::operator delete(block);
  }
};

}  // namespace cornerstone
