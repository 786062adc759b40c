// Positions as other programs and people write them, turned into our own position text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rules.h"
#include "records/game_records.h"
#include "records/lists/list_line.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

constexpr std::size_t kShortestPosition = 20;  // in bytes; shorter text is not tried as one

// A position, and how much of the input it takes up.
struct PositionAhead {
  WrittenPosition position;
  std::string label;            // the text before it, unless that is only a number
  bool is_command;              // it has `fen` in front, and so is all on its line
  std::size_t line_breaks;      // inside it
  std::size_t last_line_bytes;  // of its last line, after folding
};

// A quick way to rule out a position, whose rows could start like a square.
bool starts_with_move(std::string_view text);

// Whether the rules accept this text as it stands.
bool is_position(const Rules& rules, std::string_view text);

bool is_sound(const WrittenPosition& position);

// If the text looks like a position of several games, one whose rules accept it is taken.
std::optional<WrittenPosition> position_at_start_of(std::string_view text, GameKind preferred);

// The position of any game that the next line holds, or starts. It is not consumed. `preferred` settles a
// text that is a position of several games.
std::optional<PositionAhead> position_ahead(TextInput& input, GameKind preferred);

// What follows a position on its line, or in its value: solutions, or else moves and a name.
struct AfterBoard {
  ListLine list;
  std::string solutions;
  bool is_whole = false;  // it starts with ';' or "moves", so the game has no more lines
};

AfterBoard parse_after_board(std::string_view text, std::size_t line);

// Why a text that looks like a board is not read as one. Empty if it does not look like one.
std::string fault_of_unread_board(std::string_view text);

// For a text that must be one position and no more. Throws a bad-position Error.
WrittenPosition whole_position(std::string_view text, GameKind preferred = nullptr);

}  // namespace cornerstone::records
