// The native dialect: UCI and UGI, with Cornerstone's own commands.
#pragma once

#include <memory>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

bool is_uci_command(Words line);

std::unique_ptr<Dialect> make_uci(const Context& context);

}  // namespace cornerstone::protocol
