#pragma once

#include <utility>

#include "base/windows/api.h"

namespace cornerstone::match {

// An owned handle. Either of the system's two marks of failure makes a closed one.
class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  ~Handle() { close(); }
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }

  HANDLE get() const { return handle_; }
  bool is_open() const { return handle_ != nullptr; }
  void close() {
    if (is_open()) CloseHandle(std::exchange(handle_, nullptr));
  }

 private:
  HANDLE handle_;
};

}  // namespace cornerstone::match
