// The flags of the protocol loop, which the program and the library both take.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/server.h"

namespace cornerstone::protocol {

struct Flag {
  std::string name;    // with its dashes
  std::string values;  // as the help shows them; empty if it takes none
  std::string help;
  // Throws a bad-argument Error, before whose message the caller puts the flag's name.
  std::function<void(ServerSettings&, std::string_view value)> apply;
  bool is_repeatable = false;
};

const std::vector<Flag>& loop_flags();

}  // namespace cornerstone::protocol
