// Finds the games in one JSON value, and names each game's values by their paths.
#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "records/fields/fields.h"

namespace cornerstone::records {

struct JsonGame {
  Fields fields;
  nlohmann::json value;  // that they were taken from
};

// The line is for warnings. Throws an Error.
std::vector<JsonGame> games_in(const nlohmann::json& value, std::size_t line, const Assumptions& assumptions);

// Throws an Error if an item among the moves gave none, and is not one of so many passes.
void require_every_move(const nlohmann::json& game, const std::string& moves_field, std::size_t passes);

// Whether it is an object with no moves, no board and no players, like the line that describes a data set.
bool holds_no_game(const nlohmann::json& value, const Assumptions& assumptions);

}  // namespace cornerstone::records
