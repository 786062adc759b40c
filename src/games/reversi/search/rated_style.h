#pragma once

#include "search/rating.h"

namespace cornerstone::reversi {

const RatedStyle& rated_style();

}  // namespace cornerstone::reversi
