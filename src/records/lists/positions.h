// Positions as other programs and people write them, turned into our own position text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/rules.h"

namespace cornerstone::records {

struct WrittenPosition {
  GameKind kind;
  std::string text;   // for Rules::parse_position
  std::size_t size;   // of the text that it was read from
  std::string fault;  // what is wrong with it, if anything
};

// The position that `text` starts with: either game's own, XBoard's, or a Reversi board in any of the usual
// alphabets, on one line or on eight. Empty if it does not look like one.
std::optional<WrittenPosition> position_at_start_of(std::string_view text);

// The same for a text that must be one position and no more. Throws a bad-position Error.
WrittenPosition whole_position(std::string_view text);

}  // namespace cornerstone::records
