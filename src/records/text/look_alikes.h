// Characters that people type, and word processors put in, for those of a move.
#pragma once

#include <string>
#include <string_view>

namespace cornerstone::records {

// Cyrillic letters that look like Latin ones, full-width characters, dashes, arrows and odd spaces become
// ASCII, and invisible characters go. Everything else stays.
std::string fold_look_alikes(std::string_view text);

// The same for the words of a line that are notation. A name among them keeps its own alphabet.
std::string fold_notation(std::string_view text);

}  // namespace cornerstone::records
