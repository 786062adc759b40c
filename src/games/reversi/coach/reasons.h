// Why a Reversi move is good.
#pragma once

#include <vector>

#include "coach/language.h"
#include "core/game.h"

namespace cornerstone::reversi {

// As `GameCoach::reasons` asks.
std::vector<coach::Phrase> reasons_for_move(const Game& game, Move move);

}  // namespace cornerstone::reversi
