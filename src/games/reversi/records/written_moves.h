// Plays Reversi moves as records write them.
#pragma once

#include <string_view>

#include "core/game.h"

namespace cornerstone::reversi {

// Plays a disc, after the forced pass that was left out if there is one. If it is illegal, plays nothing.
bool try_disc(Game& game, Square square);

// Plays as much of a word such as "f5d6-c3" as is legal, and returns the rest.
std::string_view play_discs(Game& game, std::string_view word);

}  // namespace cornerstone::reversi
