// What the coach needs of a game. Every member has a default that is true of any game, and a phrase that has
// only English is said in English.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/language.h"
#include "coach/phrases.h"
#include "core/game.h"

namespace cornerstone::coach {

// The board on the analysis page, as CSS colours.
struct PageColours {
  std::string_view light_square = "#f0dfc0";
  std::string_view dark_square = "#cda878";
  std::string_view grid = "none";
  std::string_view played_move = "#1f6feb";
  std::string_view better_move = "#e8590c";
};

struct GameCoach {
  Phrase title;  // if empty, the module's name

  // The board.

  std::string_view ranks_from_top = "87654321";
  std::string_view piece_letters = "OX";  // White's, then Black's
  PageColours page_colours;
  // The squares that are tinted as a side's own.
  Bitboard (*home)(const Position&, Side) = [](const Position&, Side) { return Bitboard{0}; };

  // Hints. The move is legal and not a pass.

  // A sentence on what the move does. If null, the move is just named.
  std::string (*describe_move)(const Game&, Move, Language) = nullptr;
  // All that hold of a move that does not end the game, the weightiest first. Each completes "It ...", and
  // may give the number of replies as {0}.
  std::vector<Phrase> (*reasons)(const Game&, Move) = nullptr;

  // Scores.

  int least_mistake = 100;           // the least loss that is called a mistake, in hundredths
  Phrase mistake = phrases::kLoses;  // {0} is the better move, and {1} the loss in whole units
  Phrase legend = phrases::kPlainLegend;
  // Who wins if the final margin is zero. Empty if that is a draw.
  std::optional<Side> (*tie_winner)(const Rules&) = [](const Rules&) { return std::optional<Side>(); };

  // The status.

  // In an unfinished game, where the side to move may have to pass. If null, only whose turn it is.
  std::string (*what_to_do)(const Game&, Language) = nullptr;
  // Who won and why. If null, only who.
  std::string (*how_it_ended)(const Game&, Language) = nullptr;
};

}  // namespace cornerstone::coach
