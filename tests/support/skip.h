// Skipping a case, which Catch2 2 cannot do. CTest runs each case alone, and so reports the skip.
#pragma once

#include <cstdio>
#include <string>

namespace cornerstone::test {

constexpr int kExitSkipped = 77;

// If so, a run with no failure exits with kExitSkipped.
inline bool has_skipped = false;

// The caller then returns from the case.
inline void skip(const std::string& reason) {
  std::printf("skipped: %s\n", reason.c_str());
  has_skipped = true;
}

}  // namespace cornerstone::test
