// An explanation in words, on one line.
#pragma once

#include <string>

#include "coach/explanation.h"
#include "coach/language.h"

namespace cornerstone::coach {

// Tells the player to make the move, and gives its reasons or else its line, and any result that is proved.
std::string advice(const Game& game, const Explanation& explanation, Language language);

// Says what is good or bad about the move, with the reply that punishes a bad one, and how it compares with
// the best.
std::string judgement(const Game& game, const Explanation& explanation, Language language);

// Tells the player to make the best move, and gives its line.
std::string better_way(const Game& game, const Explanation& explanation, Language language);

// The whole sentence for one reason.
std::string sentence_for(const Reason& reason, Language language);

}  // namespace cornerstone::coach
