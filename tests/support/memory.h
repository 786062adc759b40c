#pragma once

#include <fstream>
#include <string>

#include "support/process.h"

namespace cornerstone::test {

// Zero where the system does not tell.
inline long resident_kilobytes(const Process& process) {
  std::ifstream status("/proc/" + std::to_string(process.id()) + "/status");
  long kilobytes = 0;
  for (std::string word; status >> word && word != "VmRSS:";) continue;
  status >> kilobytes;
  return kilobytes;
}

}  // namespace cornerstone::test
