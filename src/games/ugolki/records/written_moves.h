// Plays Ugolki moves as records write them.
#pragma once

#include <string_view>

#include "core/game.h"

namespace cornerstone::ugolki {

// Plays a move in any notation, after the forced pass that was left out if there is one. If it is illegal,
// plays nothing.
bool try_man(Game& game, std::string_view word);

}  // namespace cornerstone::ugolki
