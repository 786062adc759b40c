// What play in the terminal needs of a game, beyond what the coach does. Every member has a default.
#pragma once

#include <array>
#include <string>

#include "coach/language.h"
#include "coach/phrases.h"
#include "core/game.h"

namespace cornerstone::play {

// A dark square's colour and a light one's, as numbers in the 256-colour palette.
using Shades = std::array<int, 2>;

struct Palette {
  Shades plain = {137, 180};
  Shades home = {95, 138};
  Shades last_move = {143, 186};
  Shades chosen = {67, 110};
  int dot = 25;
};

struct GamePlay {
  // Words.

  coach::Phrase greeting = coach::phrases::kNewGame;
  coach::Phrase help = coach::phrases::kPlainHelp;  // the rules in brief, and how to type a move
  coach::Phrase name_in_sentence;                   // as in "a setting of ..."; if empty, the coach's title
  // The one to suggest when the guidance shows how to type a move.
  Move (*example_move)(const Game&) = [](const Game& game) { return game.legal_moves().front(); };

  // Rules.

  // They differ from the game's own if a position that was set up overrides a setting.
  RulesPtr (*rules_in_force)(const Game&) = [](const Game& game) { return game.shared_rules(); };

  // The screen.

  Palette palette;
  // A line of the panel on the rules in force. May be null.
  std::string (*rules_line)(const Game&, coach::Language) = nullptr;
  // Shown after each side's score, as in "3/9". May be null.
  int (*winning_score)(const Position&) = nullptr;
};

}  // namespace cornerstone::play
