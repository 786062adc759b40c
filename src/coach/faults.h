// Why a move was refused, in the player's language.
#pragma once

#include <string>
#include <string_view>

#include "coach/language.h"
#include "core/game_module.h"
#include "core/notation.h"

namespace cornerstone::coach {

std::string fault_sentence(GameKind kind, const IllegalMove& illegal, std::string_view typed,
                           Language language);

}  // namespace cornerstone::coach
