// XBoard names the man as chess does, as in "Wcc2", and shortens only steps: it knows nothing of jumps.
#pragma once

#include <string>
#include <string_view>

#include "core/game.h"

namespace cornerstone::ugolki {

bool is_xboard_move(std::string_view word);

// Plays nothing unless exactly one legal move fits the word.
bool try_xboard_move(Game& game, std::string_view word);

// The game must be unfinished.
std::string reason_against_xboard_move(Game game, std::string_view word);

}  // namespace cornerstone::ugolki
