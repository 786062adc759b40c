// Finds the games in one JSON value, and names each game's values by their paths.
#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "records/fields/fields.h"

namespace cornerstone::records {

// There are none if the value only describes the file. The line is for warnings.
std::vector<Fields> games_in(const nlohmann::json& value, std::size_t line, const Assumptions& assumptions);

}  // namespace cornerstone::records
