// The move that lost a game.
#pragma once

#include <optional>
#include <string>

#include "coach/language.h"
#include "review/review.h"

namespace cornerstone::review {

// Empty if the loser did not stand lost at the end, as when a flag falls.
std::optional<Defeat> defeat_of(const Game& game, const Review& review, Side loser);

std::string defeat_sentence(const Game& game, const Defeat& defeat, coach::Language language);

}  // namespace cornerstone::review
