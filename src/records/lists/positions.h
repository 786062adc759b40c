// Positions as other programs and people write them, turned into our own position text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rules.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

struct WrittenPosition {
  GameKind kind;
  std::string text;   // for Rules::parse_position
  std::size_t size;   // of the text that it was read from
  std::string fault;  // what is wrong with it, if anything
};

// A position, and how much of the input it takes up.
struct PositionAhead {
  WrittenPosition position;
  bool is_command;              // it has `fen` in front, and so is all on its line
  std::size_t line_breaks;      // inside it
  std::size_t last_line_bytes;  // of its last line, after folding
};

// The position that comes next: either game's own, XBoard's, or a Reversi board. It is not consumed.
std::optional<PositionAhead> position_ahead(TextInput& input);

// For a text that must be one position and no more. Throws a bad-position Error.
WrittenPosition whole_position(std::string_view text);

}  // namespace cornerstone::records
