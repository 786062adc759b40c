// A move explained in words that are true of its position. The game must be unfinished, and the moves legal.
#pragma once

#include <string>

#include "coach/language.h"
#include "core/game.h"
#include "core/score.h"

namespace cornerstone::coach {

// One line: what the move does, up to two reasons for it, and any result that its score proves.
std::string explain(const Game& game, const Line& best, Language language);

// One line: what the given move does, and how it compares with the best.
std::string judge(const Game& game, const Line& given, const Line& best, Language language);

}  // namespace cornerstone::coach
