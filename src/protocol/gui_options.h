// The options for a settings dialog, in a dialect that carries only one game.
#pragma once

#include <vector>

#include "engine/options.h"

namespace cornerstone::protocol {

std::vector<const Option*> gui_options(GameKind game);

// Sets one of those for the engine's game. Throws an Error.
void set_gui_option(Engine& engine, std::string_view name, std::string_view value);

}  // namespace cornerstone::protocol
