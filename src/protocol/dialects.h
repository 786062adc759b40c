// The list of dialects, and how a first line picks one.
#pragma once

#include <memory>
#include <optional>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

enum class DialectKind { uci, gtp, xboard, nboard };

// The dialects' names, and "auto".
ValueSet dialect_values();
// Empty for "auto". Throws a bad-argument Error.
std::optional<DialectKind> parse_dialect(std::string_view name);

// Empty if no dialect starts with this command. A word that the native dialect has is native.
std::optional<DialectKind> recognise_dialect(Words command);

// A dialect that cannot carry the engine's game switches it to the first that it can. Every setting stays.
std::unique_ptr<Dialect> make_dialect(DialectKind kind, const Context& context);

}  // namespace cornerstone::protocol
