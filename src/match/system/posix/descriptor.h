// Owned file descriptors.
#pragma once

#include <utility>

namespace cornerstone::match {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_;
};

// Neither end is inherited by the programs that are started later.
struct Pipe {
  Pipe();

  Descriptor reading;
  Descriptor writing;
};

}  // namespace cornerstone::match
