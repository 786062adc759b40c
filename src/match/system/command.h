// A program to run. No shell ever reads it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/error.h"

namespace cornerstone::match {

struct Command {
  std::string program;  // a path, a name on PATH, or empty for this program
  std::vector<std::string> arguments;
  std::string folder;     // where it runs; empty for the current one
  std::vector<int> cpus;  // those that it is bound to; empty for any
};

// The program's absolute path. A relative one is looked for in the command's folder, then in the current one.
// Throws a bad-file Error.
std::filesystem::path locate(const Command& command);

Error cannot_run(const Command& command, const std::string& cause);

}  // namespace cornerstone::match
