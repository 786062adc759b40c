// Why a typed move was refused, in the player's language.
#pragma once

#include <string>
#include <string_view>

#include "coach/language.h"
#include "core/game.h"
#include "core/notation.h"

namespace cornerstone::play {

std::string fault_sentence(const Game& game, const IllegalMove& illegal, std::string_view typed,
                           coach::Language language);

}  // namespace cornerstone::play
