// The replies that are data, each as one line of JSON.
#pragma once

#include <string>

#include "engine/engine.h"

namespace cornerstone::protocol::uci {

// All that a front end needs to draw the game and offer its moves.
std::string state_json(const Engine& engine);

// The hint must be for the engine's position.
std::string hint_json(const Engine& engine, const Hint& hint);

std::string values_json(const std::vector<Line>& lines);

std::string json_string(std::string_view text);
// Throws a bad-argument Error.
std::string parse_json_string(std::string_view json);

}  // namespace cornerstone::protocol::uci
