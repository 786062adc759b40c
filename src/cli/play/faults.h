// Why a typed move was refused, in the player's language.
#pragma once

#include <string>
#include <string_view>

#include "coach/language.h"
#include "core/game.h"
#include "core/notation.h"

namespace cornerstone::cli::play {

std::string fault_sentence(const Game& game, MoveFault fault, std::string_view typed,
                           coach::Language language);

}  // namespace cornerstone::cli::play
