// Positions as other programs and people write them, turned into our own position text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rules.h"
#include "records/game_records.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

// A position, and how much of the input it takes up.
struct PositionAhead {
  WrittenPosition position;
  bool is_command;              // it has `fen` in front, and so is all on its line
  std::size_t line_breaks;      // inside it
  std::size_t last_line_bytes;  // of its last line, after folding
};

// Whether the rules accept this text as it stands.
bool is_position(const Rules& rules, std::string_view text);

// The position of any game that comes next. It is not consumed. `preferred` settles a text that is a position
// of several games.
std::optional<PositionAhead> position_ahead(TextInput& input, GameKind preferred);

// For a text that must be one position and no more. Throws a bad-position Error.
WrittenPosition whole_position(std::string_view text, GameKind preferred = nullptr);

}  // namespace cornerstone::records
