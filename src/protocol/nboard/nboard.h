// The NBoard protocol, version 2.
#pragma once

#include <memory>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

std::unique_ptr<Dialect> make_nboard(const Context& context);

}  // namespace cornerstone::protocol
