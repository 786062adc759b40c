// The game on the table put into words: the panel, the guidance and the help.
#pragma once

#include <string>
#include <vector>

#include "play/current_game.h"
#include "play/screen.h"

namespace cornerstone::play {

// Every square of a move, such as "f6-d6-d4" or "f5".
std::string route_text(const Game& game, Move move);

// `used_ms` is the time that the side to move has taken so far.
Scene scene_for(const CurrentGame& current, const Choices& choices, const Marks& marks, std::int64_t used_ms);

// The result of a finished game, and what to do now unless the player has hidden that.
std::vector<Note> guidance(const CurrentGame& current, const Choices& choices, const Marks& marks);

// Each fits 80 columns by 24 rows.
std::vector<Note> help_page(const Game& game, coach::Language language);
std::vector<Note> settings_page(GameKind kind, coach::Language language);

}  // namespace cornerstone::play
