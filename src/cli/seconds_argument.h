// A flag whose value is a time limit.
#pragma once

#include "base/error.h"
#include "cli/subcommand.h"

namespace cornerstone::cli {

inline void declare_seconds(Arguments& arguments, std::string name, std::string help, double& seconds) {
  arguments.value(std::move(name), "SECONDS", std::move(help), [&seconds](std::string_view given) {
    seconds = parse_decimal(given).value_or(0);
    if (seconds > 0 && seconds <= 1e6) return;
    throw Error(ErrorCode::bad_argument,
                "it needs a number above 0 and up to 1000000, not " + in_quotes(given));
  });
}

}  // namespace cornerstone::cli
