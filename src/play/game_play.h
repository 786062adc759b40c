// What play in the terminal needs of a game, beyond what the coach does. Every member has a default.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

// A rule that is usually left on "auto", because its usual value is unfair with some of the others.
struct AutomaticRule {
  std::string_view name;
  std::string_view (*value_for)(const Rules&);
  coach::Phrase announcement;  // for a new game in which that is not the usual value
};

struct GamePlay {
  // Words.

  coach::Phrase greeting = coach::phrases::kNewGame;
  // The rules of this game in brief, and how to type a move.
  std::string (*help)(const Game&, coach::Language) = [](const Game&, coach::Language language) {
    return say(language, coach::phrases::kPlainHelp);
  };
  coach::Phrase name_in_sentence;  // as in "a setting of ..."; if empty, the coach's title
  coach::Phrase loss_unit = coach::phrases::kInPoints;
  // The one to suggest when the guidance shows how to type a move.
  Move (*example_move)(const Game&) = [](const Game& game) { return game.legal_moves().front(); };

  // Rules.

  // They differ from the game's own if a position that was set up overrides a setting.
  RulesPtr (*rules_in_force)(const Game&) = [](const Game& game) { return game.shared_rules(); };

  std::optional<AutomaticRule> automatic_rule;
  // How many of the side's latest moves have copied the other's, if that forces a draw. May be null.
  int (*moves_copied)(const Game&, Side) = nullptr;

  // The screen.

  Palette palette;
  // The panel's lines on the rules in force. May be null.
  std::vector<std::string> (*rules_lines)(const Game&, coach::Language) = nullptr;
  // Shown after each side's score, as in "3/9". May be null.
  int (*winning_score)(const Position&) = nullptr;
};

}  // namespace cornerstone::play
