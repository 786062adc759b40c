// A result as one line of a folder's file. README.md has the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solve/job.h"

namespace cornerstone::solve {

// With the newline.
std::string line_of(const Result& result);
// Without it. Empty if the line is torn or damaged.
std::optional<Result> parse_result(std::string_view line);

}  // namespace cornerstone::solve
