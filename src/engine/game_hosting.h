// What the engine and its dialects need of a game. One that states nothing is played over UCI and UGI alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "engine/option_type.h"

namespace cornerstone {

// One of a game's settings, as an engine option. Its default is its value in the default rules.
// A value is "true" or "false", a number within the range, or one of the choices.
struct RuleOption {
  std::string name;  // no two options of any games share one
  OptionType type = OptionType::combo;
  std::vector<std::string> choices;
  // The choice that a value in small letters stands for, or else that value. May be null.
  std::string (*choice_for)(const std::string&) = nullptr;
  int min = 0;
  int max = 0;
  std::string (*value_in)(const Rules&) = nullptr;
  // The words that give `Rules::with` this value.
  std::string (*settings_for)(const std::string& value) = nullptr;
  bool is_in_dialogs = true;  // false if the game's GUI settles it
};

struct XBoardVariant {
  std::string name;
  std::string_view settings;  // that change the start; any others stay as the options have them
};

// XBoard can show a game whose men are all alike, move from square to square, and are never captured.
struct XBoardHosting {
  std::vector<XBoardVariant> variants;
  std::string_view white_first;  // the settings under which White starts, as XBoard requires
  // Whether the side to move has yet to meet `Rules::deadline`. May be null.
  bool (*has_men_at_home)(const Game&) = nullptr;
};

struct GameHosting {
  std::vector<RuleOption> options;
  // Why a position that has been set up is legal, but probably not what was meant. Empty if nothing is odd.
  std::string (*doubt_about)(const Game&) = [](const Game&) { return std::string(); };

  std::optional<XBoardHosting> xboard;
};

}  // namespace cornerstone
