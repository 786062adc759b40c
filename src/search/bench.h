// A fixed search of each game. Its node count changes only when the search's behaviour does.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "core/game_module.h"

namespace cornerstone {

// Prints a line for each position, then the CPU level, and last the total of nodes and the speed.
void run_bench(std::optional<GameKind> only_game, const std::function<void(std::string_view)>& print);

}  // namespace cornerstone
