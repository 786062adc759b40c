#pragma once

#include "search/game_search.h"

namespace cornerstone::reversi {

PlainStyle plain_style();

}  // namespace cornerstone::reversi
