// The list of dialects, and how a first line picks one.
#pragma once

#include <memory>
#include <optional>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

enum class DialectKind { uci };

// Empty for "auto". Throws a bad-argument Error.
std::optional<DialectKind> parse_dialect(std::string_view name);

// Empty if no dialect knows the command.
std::optional<DialectKind> recognise_dialect(Words command);

std::unique_ptr<Dialect> make_dialect(DialectKind kind, const Context& context);

}  // namespace cornerstone::protocol
