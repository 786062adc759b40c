// The names that players give to openings. A name belongs to a position, however it is turned or reached.
#pragma once

#include <optional>
#include <string_view>

#include "core/game.h"

namespace cornerstone::book {

// Empty if the position has none.
std::string_view name_at(const Rules& rules, const Position& position);

// Whether the line of a named opening reaches the position.
bool is_theory(const Rules& rules, const Position& position);

// Of the last named position in the game. Empty if there is none.
std::string_view opening_of(const Game& game);

// The game that reaches an opening of any kind of game. Letter case, spaces and marks in the name do not
// matter, nor does the word "opening" or "variation".
std::optional<Game> opening_named(std::string_view name);

}  // namespace cornerstone::book
