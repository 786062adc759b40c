#include "engine/game_hosting.h"

#include <string>
#include <vector>

#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

std::string start_value(const Rules& rules) {
  return settings_of(rules).parallel_start ? "parallel" : "diagonal";
}
std::string first_value(const Rules& rules) { return std::string(name_of(settings_of(rules).first)); }
std::string tie_value(const Rules& rules) {
  return settings_of(rules).tie_goes_to_second ? "second" : "draw";
}

std::vector<RuleOption> rule_options() {
  return {
      {.name = "Reversi Start",
       .choices = {"diagonal", "parallel"},
       .value_in = start_value,
       .settings_for = [](const std::string& start) { return "start " + start; }},
      {.name = "Reversi First",
       .choices = {"black", "white"},
       .value_in = first_value,
       .settings_for = [](const std::string& side) { return "first " + side; }},
      {.name = "Reversi Tie",
       .choices = {"draw", "second"},
       .value_in = tie_value,
       .settings_for = [](const std::string& tie) { return "tie " + tie; }},
  };
}

}  // namespace

const GameHosting& game_hosting() {
  static const GameHosting part = {
      .options = rule_options(),
  };
  return part;
}

}  // namespace cornerstone::reversi
