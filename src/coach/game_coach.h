// What the coach needs of a game.
#pragma once

#include "core/game_module.h"

namespace cornerstone::coach {

struct GameCoach {};

}  // namespace cornerstone::coach
