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

// A rule that the player may choose. It becomes a flag, a command and a remembered choice.
struct RuleSetting {
  std::string_view name;    // no other setting, of any game, may have it
  std::string_view values;  // such as "on|off", as the help shows them
  coach::Phrase help;
  std::string_view rules_prefix;         // what comes before the value in the text that `make_rules` takes
  std::string (*value_in)(const Game&);  // the value that a game is being played with
  // The plain form of a typed value, or nothing if it is wrong. If null, the value must be one of `values`.
  std::optional<std::string> (*read)(std::string_view) = nullptr;
  int save_version = 1;  // the first version of the remembered choices that has it
};

struct GamePlay {
  // Words.

  coach::Phrase greeting = coach::phrases::kNewGame;
  coach::Phrase help = coach::phrases::kPlainHelp;  // the rules in brief, and how to type a move
  coach::Phrase name_in_sentence;                   // as in "a setting of ..."; if empty, the coach's title
  // The one to suggest when the guidance shows how to type a move.
  Move (*example_move)(const Game&) = [](const Game& game) { return game.legal_moves().front(); };

  // Rules.

  // The setting that takes white or black. If it is empty, the same colour always starts.
  std::string_view first_mover_setting;
  std::vector<RuleSetting> settings;

  // The screen.

  Palette palette;
  // A line of the panel on the rules in force. May be null.
  std::string (*rules_line)(const Game&, coach::Language) = nullptr;
  // Shown after each side's score, as in "3/9". May be null.
  int (*winning_score)(const Position&) = nullptr;
};

}  // namespace cornerstone::play
