#pragma once

#include <fstream>
#include <string>

#include "support/process.h"

namespace cornerstone::test {

// Zero where the system does not tell.
inline long resident_kilobytes(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  long kilobytes = 0;
  for (std::string word; status >> word && word != "VmRSS:";) continue;
  status >> kilobytes;
  return kilobytes;
}

inline long resident_kilobytes(const Process& process) { return resident_kilobytes(process.id()); }

}  // namespace cornerstone::test
