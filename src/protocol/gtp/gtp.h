// The Go Text Protocol, version 2: what Quarry and GoGui speak.
#pragma once

#include <memory>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

// Also true of the number that a command may start with.
bool is_gtp_command(std::string_view word);

std::unique_ptr<Dialect> make_gtp(const Context& context);

}  // namespace cornerstone::protocol
