// What the readers and writers need of a game.
#pragma once

#include "core/game_module.h"

namespace cornerstone::records {

struct GameRecords {};

}  // namespace cornerstone::records
