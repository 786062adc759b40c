// Why an Ugolki move is good.
#pragma once

#include <vector>

#include "coach/language.h"
#include "core/game.h"

namespace cornerstone::ugolki {

// As `GameCoach::reasons` asks.
std::vector<coach::Phrase> reasons_for_move(const Game& game, Move move);

// The squares that a legal move passes over, in order.
std::vector<Square> jumped_squares(const Game& game, Move move);

}  // namespace cornerstone::ugolki
