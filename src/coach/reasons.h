// Why a move is good. Each game has reasons of its own.
#pragma once

#include <initializer_list>
#include <vector>

#include "coach/language.h"
#include "core/game.h"

namespace cornerstone::coach {

// All that hold of a legal move, the weightiest first. A pass has none, nor has a game's last move.
std::vector<Phrase> reasons_for(const Game& game, Move move);

// For a game's list of reasons.
struct Candidate {
  Phrase reason;
  bool holds;
};

std::vector<Phrase> those_that_hold(std::initializer_list<Candidate> candidates);

}  // namespace cornerstone::coach
