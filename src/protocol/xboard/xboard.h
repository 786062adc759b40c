// The Chess Engine Communication Protocol, version 2, with the game as a variant that the engine defines.
#pragma once

#include <memory>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

std::unique_ptr<Dialect> make_xboard(const Context& context);

}  // namespace cornerstone::protocol
