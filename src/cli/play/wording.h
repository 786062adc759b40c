// The game on the table put into words: the panel, the guidance and the help.
#pragma once

#include <string>
#include <vector>

#include "cli/play/screen.h"
#include "cli/play/table.h"

namespace cornerstone::cli::play {

// Every square of an Ugolki chain, such as "f6-d6-d4", or a Reversi move's one square.
std::string route_text(const Game& game, Move move);

Scene scene_for(const Table& table, const Choices& choices, const Marks& marks);

// The result of a finished game, and what to do now unless the player has hidden that.
std::vector<Note> guidance(const Table& table, const Choices& choices, const Marks& marks);

std::vector<Note> help_page(GameKind kind, coach::Language language);

}  // namespace cornerstone::cli::play
