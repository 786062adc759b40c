// One setting of a game's rules. From this come its words in the rules' text, its engine option, and its
// flag, command and help in `play`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/game_module.h"
#include "core/value_set.h"

namespace cornerstone {

namespace coach {
struct Phrase;
}

// Where the rules keep a setting's value.
struct RuleField {
  int (*get)(const Rules&);
  RulesPtr (*changed)(const Rules&, int value);
};

// Its default is its value in the module's `make_rules`.
struct RuleSetting {
  std::string_view word;    // stands before the value in the rules' text
  std::string_view option;  // no two options of any games share a name
  ValueSet values;
  RuleField field;
  const coach::Phrase* help = nullptr;

  std::string_view command = word;  // in `play`, where no other setting of any game may have it
  bool is_joined = false;           // no space follows the word, as in "40on"
  bool is_always_stated = false;    // otherwise the rules' text leaves it out at its default
  bool is_in_dialogs = true;        // false if the game's GUI settles it

  std::string value_in(const Rules& rules) const { return values.text_of(field.get(rules)); }
  // What `Rules::with` takes for this value.
  std::string text_for(std::string_view value) const;
};

// The word of the setting that says which colour starts, if a game has one.
constexpr std::string_view kFirstMover = "first";

// A member of the settings that `GameRules` is made from: a bool, an enum, an int, or an optional int that is
// empty for zero.
template <class GameRules, auto kMember>
constexpr RuleField kRuleField = {[](const Rules& rules) {
                                    const auto value =
                                        static_cast<const GameRules&>(rules).settings().*kMember;
                                    if constexpr (std::is_same_v<decltype(value), const std::optional<int>>) {
                                      return value.value_or(0);
                                    } else {
                                      return static_cast<int>(value);
                                    }
                                  },
                                  [](const Rules& rules, int value) -> RulesPtr {
                                    auto settings = static_cast<const GameRules&>(rules).settings();
                                    using Value = std::remove_reference_t<decltype(settings.*kMember)>;
                                    settings.*kMember = value == 0 ? Value{} : static_cast<Value>(value);
                                    return std::make_shared<GameRules>(settings);
                                  }};

}  // namespace cornerstone
