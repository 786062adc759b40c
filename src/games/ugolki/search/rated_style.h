#pragma once

#include "search/rating.h"

namespace cornerstone::ugolki {

const RatedStyle& rated_style();

}  // namespace cornerstone::ugolki
