// What a match needs of a game.
#pragma once

#include "core/game_module.h"

namespace cornerstone::match {

struct GameMatch {};

}  // namespace cornerstone::match
