#pragma once

#include "search/game_search.h"

namespace cornerstone::ugolki {

PlainStyle plain_style();

}  // namespace cornerstone::ugolki
