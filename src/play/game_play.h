// What play in the terminal needs of a game.
#pragma once

#include "core/game_module.h"

namespace cornerstone::play {

struct GamePlay {};

}  // namespace cornerstone::play
