// The board in colour, or in plain text where the terminal has none.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coach/diagram.h"
#include "core/game.h"
#include "play/terminal.h"

namespace cornerstone::play {

// What is drawn besides the pieces and the last move.
struct Marks {
  std::optional<Square> chosen;
  std::optional<Move> hint;
  Bitboard dots = 0;
  coach::Labels labels;  // in place of dots
};

// A line of the screen for each string. A large board needs a window of 80 by 24, and Unicode.
std::vector<std::string> board_picture(const Game& game, const Marks& marks, const Terminal& terminal);

// One small piece on its square, three columns wide.
std::string piece_sample(GameKind kind, Side side, const Terminal& terminal);

}  // namespace cornerstone::play
