#include "engine/game_hosting.h"

#include <string>
#include <vector>

#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

std::string check_value(bool is_on) { return is_on ? "true" : "false"; }

std::vector<RuleOption> rule_options() {
  return {
      {.name = "Men",
       .choices = {"9", "12"},
       .value_in = [](const Rules& rules) { return std::to_string(settings_of(rules).men); },
       .settings_for = [](const std::string& men) { return men; }},
      {.name = "Rule 40",
       .type = OptionType::check,
       .value_in = [](const Rules& rules) { return check_value(settings_of(rules).rule40); },
       .settings_for = [](const std::string& on) { return std::string(on == "true" ? "40on" : "40off"); }},
      {.name = "Ugolki First",
       .choices = {"white", "black"},
       .value_in = [](const Rules& rules) { return std::string(name_of(settings_of(rules).first)); },
       .settings_for = [](const std::string& side) { return "first " + side; },
       .is_in_dialogs = false},
      {.name = "Move Limit",
       .type = OptionType::spin,
       .max = kMaxMoveLimit,
       .value_in =
           [](const Rules& rules) { return std::to_string(settings_of(rules).move_limit.value_or(0)); },
       .settings_for = [](const std::string& moves) { return "limit " + (moves == "0" ? "off" : moves); }},
      {.name = "Mirroring",
       .type = OptionType::check,
       .value_in = [](const Rules& rules) { return check_value(settings_of(rules).mirroring); },
       .settings_for =
           [](const std::string& on) { return std::string(on == "true" ? "mirror on" : "mirror off"); }},
  };
}

bool mover_has_men_at_home(const Position& position) { return men_at_home(position, position.turn) != 0; }

}  // namespace

const GameHosting& game_hosting() {
  static const GameHosting part = {
      .options = rule_options(),
      .xboard = XBoardHosting{.variants = {{"ugolki", ""}, {"ugolki12", "12"}},
                              .white_first = "first white",
                              .has_men_at_home = mover_has_men_at_home},
  };
  return part;
}

}  // namespace cornerstone::ugolki
