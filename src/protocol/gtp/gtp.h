// The Go Text Protocol, version 2: what Quarry and GoGui speak.
#pragma once

#include <memory>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

// Also true of any line that starts with a number.
bool is_gtp_command(Words line);

std::unique_ptr<Dialect> make_gtp(const Context& context);

}  // namespace cornerstone::protocol
