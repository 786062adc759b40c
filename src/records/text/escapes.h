// Backslash escapes, which keep any text on one line and inside its quotes, braces or brackets.
#pragma once

#include <string>
#include <string_view>

namespace cornerstone::records {

// A backslash, and a quote that is the `closer`, get a backslash. Any other closer becomes \xNN, as
// control characters and broken UTF-8 do, because other programs would stop at it even after a backslash.
void append_escaped(std::string& out, std::string_view text, char closer);

enum class ByteEscapes { absent, present };

// Undoes it. A backslash that escapes nothing stays, as in a Windows path.
std::string unescaped(std::string_view text, char closer, ByteEscapes bytes);

// In SGF a backslash escapes any character, and hides a line break. \xNN is our own addition.
std::string sgf_unescaped(std::string_view text);

}  // namespace cornerstone::records
