// The program's flags, for an engine that has no command line.
#pragma once

#include "base/text.h"
#include "protocol/server.h"

namespace cornerstone::library {

// Those of the protocol loop, apart from --log and --cpu. Throws a bad-argument Error.
protocol::ServerSettings settings_from(Words flags);

}  // namespace cornerstone::library
