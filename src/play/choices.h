// What the player can choose. One table serves the flags, the commands, the help and the remembered choices.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "coach/language.h"
#include "core/game_module.h"
#include "core/level.h"
#include "play/game_play.h"

namespace cornerstone::play {

// In place of an opponent's name.
constexpr std::string_view kNoComputer = "two-players";

enum class Scope {
  which_save,
  next_game,
  display,
  this_run,  // the only scope that is not remembered
};

struct Setting {
  std::string_view name;
  std::string values;  // as the help shows them, such as "on|off"
  std::string usual;
  Scope scope;
  coach::Phrase help;
  // The plain form of a typed value, or nothing if it is wrong.
  std::function<std::optional<std::string>(std::string_view)> read;
  // Both are null unless it is a rule of one game.
  GameKind game = nullptr;
  const RuleSetting* rule = nullptr;
};

std::span<const Setting> settings();
// By its English name. Null if there is none.
const Setting* find_setting(std::string_view name);

// "men is a setting of Ugolki, not of Reversi", where `name` is the setting as the player would write it.
std::string wrong_game_message(std::string_view name, GameKind owner, GameKind chosen,
                               coach::Language language);

class Choices {
 public:
  // The usual values, in this language.
  explicit Choices(coach::Language language);

  // In English, as in the table.
  std::string_view value(std::string_view name) const { return values_.at(name); }
  // The value may be in any language. Throws a bad-argument Error in the chosen one.
  void set(const Setting& setting, std::string_view typed);
  // The same, along with what it implies: a level, a skill or a rating means a game against the computer at
  // that strength.
  void choose(const Setting& setting, std::string_view typed);

  GameKind game() const { return parse_game_kind(value("game")); }
  Level level() const { return parse_level(value("level")); }
  int skill() const { return value("skill").front() - '0'; }
  bool has_computer() const { return value("players") == "1"; }
  // Whether `elo` replaces the level and the skill.
  bool has_elo() const { return value("elo") != "off"; }
  bool has_reduced_skill() const { return level() == Level::expert && skill() < kFullSkill; }
  coach::Language language() const { return coach::parse_language(value("language")); }
  // Such as "hard", "skill-2", "elo-1200", "elo-auto" or "two-players".
  std::string opponent() const;
  // Each game has one save for each opponent.
  std::string save_name() const { return std::string(value("game")) + "-" + opponent(); }

 private:
  std::map<std::string_view, std::string> values_;  // by names in the table
};

}  // namespace cornerstone::play
