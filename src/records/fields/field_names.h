// What people and programs call the facts about a game.
#pragma once

#include <string_view>
#include <vector>

#include "records/record.h"

namespace cornerstone::records {

// Fields that are no tags of PGN's.
constexpr std::string_view kMovesField = "Moves";
constexpr std::string_view kTurnField = "Turn";
constexpr std::string_view kFirstPlayerField = "Player1";
constexpr std::string_view kSecondPlayerField = "Player2";

// "Black" for "black_player" or "Чёрные". Empty if the name is not known.
std::string_view tag_for(std::string_view name);

// Whether a key only groups the facts of a game, or a column's name is one that tables often have.
bool is_heading(std::string_view name);

// Whether the name holds one of these words, in any case.
bool has_any_word(std::string_view name, std::string_view words);

// Without its digits, so that it is the same for "Game 1" and "Game 2".
std::string stem_of(std::string name);

// Also "B" and "W".
bool is_colour(std::string_view word);

// Those of a line such as "Black: Ann  White: Bob". Empty unless it starts with a known name.
std::vector<Tag> fields_on(std::string_view line);

}  // namespace cornerstone::records
