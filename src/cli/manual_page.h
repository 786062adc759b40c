// The manual page is made from the same declarations as --help, so the two cannot disagree.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/subcommand.h"

namespace cornerstone::cli {

struct Usage {
  std::string subcommand;  // empty for the protocol loop, which comes first
  std::string summary;
  std::vector<Argument> arguments;
};

// In roff. Returns the exit code.
int print_manual_page(std::span<const Usage> usages);

}  // namespace cornerstone::cli
