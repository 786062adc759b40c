// Reads commands and runs each at the right moment, in whatever dialect.
#pragma once

#include "protocol/dialects.h"
#include "protocol/inbox.h"
#include "protocol/line_reader.h"

namespace cornerstone::protocol {

// With no dialect given, the first line that one knows picks it. Returns whether every command succeeded.
bool run_loop(const Context& context, std::optional<DialectKind> dialect, LineReader::Source source);

// The same for lines that other threads post.
bool run_loop(const Context& context, std::optional<DialectKind> dialect,
              const std::shared_ptr<Inbox>& inbox);

}  // namespace cornerstone::protocol
