// Plays the other side of a repertoire's lines, and checks the player's moves.
#pragma once

#include "play/repertoire.h"
#include "play/terminal.h"

namespace cornerstone::play {

// Until every position is known or the player quits. It leaves the score in `notes`.
void run_drill(Repertoire& repertoire, Notes& notes, const Console& console);

}  // namespace cornerstone::play
