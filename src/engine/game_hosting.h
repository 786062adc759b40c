// What the engine and its dialects need of a game.
#pragma once

#include "core/game_module.h"

namespace cornerstone {

struct GameHosting {};

}  // namespace cornerstone
