// Holds what any subcommand prints to the rule of base/outputs.h.
#pragma once

#include <CLI/CLI.hpp>

namespace cornerstone::cli {

// Before anything is printed, even if the call is wrong. Throws a UsageError if stdout goes to a file that
// the call reads, or would spoil one of another kind. If stderr does, the call ends without a word there.
void check_redirections(const CLI::App& app);

}  // namespace cornerstone::cli
