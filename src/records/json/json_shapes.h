// Finds the games in one JSON value, and names each game's values by their paths.
#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "records/fields/fields.h"

namespace cornerstone::records {

// The line is for warnings.
std::vector<Fields> games_in(const nlohmann::json& value, std::size_t line, const Assumptions& assumptions);

// Whether it is an object with no moves, no board and no players, like the line that describes a data set.
bool holds_no_game(const nlohmann::json& value, const Assumptions& assumptions);

}  // namespace cornerstone::records
