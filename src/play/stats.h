// The page that shows a player how he is doing.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/player_rating.h"

namespace cornerstone::play {

std::string rating_sentence(const PlayerRating& rating, coach::Language language);

// Of the chosen game. It first reviews those of the latest games that have not been.
std::vector<Note> stats_page(History& history, const Choices& choices, const Terminal& terminal);

}  // namespace cornerstone::play
