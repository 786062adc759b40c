// A stream that can be looked into before it is read, even if it is a pipe.
#pragma once

#include <istream>
#include <string>
#include <string_view>

#include "base/files.h"

namespace cornerstone::records {

class ByteInput {
 public:
  static constexpr std::size_t kBlock = 1 << 16;
  static constexpr std::size_t kHead = 512;  // enough to tell what kind of file it is

  explicit ByteInput(std::istream& stream) : stream_(stream) {}

  // Shorter than `size` only at the end. It lasts until the next call.
  std::string_view ahead(std::size_t size) {
    while (buffer_.size() - start_ < size && stream_.good()) read_block();
    return std::string_view(buffer_).substr(start_, size);
  }

  void skip(std::size_t size) { start_ += size; }

 private:
  void read_block() {
    buffer_.erase(0, start_);
    start_ = 0;
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + kBlock);
    stream_.read(buffer_.data() + kept, kBlock);
    buffer_.resize(kept + static_cast<std::size_t>(stream_.gcount()));
    if (stream_.bad()) throw ReadFailure("reading it failed");
  }

  std::istream& stream_;
  std::string buffer_;
  std::size_t start_ = 0;
};

}  // namespace cornerstone::records
