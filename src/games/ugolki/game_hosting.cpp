#include "engine/game_hosting.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

std::string check_value(bool is_on) { return is_on ? "true" : "false"; }

std::vector<std::string> layout_choices() {
  std::vector<std::string> names(kLayouts.size());
  std::ranges::transform(kLayouts, names.begin(), &Layout::name);
  return names;
}

std::string layout_choice_for(const std::string& given) {
  const Layout* const layout = find_layout(given);
  return layout != nullptr ? std::string(layout->name) : given;
}

std::vector<RuleOption> rule_options() {
  return {
      {.name = "Men",
       .choices = layout_choices(),
       .choice_for = layout_choice_for,
       .value_in = [](const Rules& rules) { return std::string(settings_of(rules).layout->name); },
       .settings_for = [](const std::string& layout) { return layout; }},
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
      {.name = "Deadline",
       .type = OptionType::spin,
       .min = 1,
       .max = kMaxMoveLimit,
       .value_in = [](const Rules& rules) { return std::to_string(settings_of(rules).deadline); },
       .settings_for = [](const std::string& move) { return "deadline " + move; }},
  };
}

std::string doubt_about(const Game& game) {
  const Layout* const started = layout_started_in(game.start());
  const Layout& in_force = layout_of(game.rules(), game.start());
  if (started == nullptr || started == &in_force) return "";
  return fmt::format(
      "this is the start of layout {0}, but the homes are those of layout {1}; choose {0} first",
      started->name, in_force.name);
}

// The plain name leaves the layout to the option, so the default one needs no name of its own.
std::vector<XBoardVariant> xboard_variants() {
  std::vector<XBoardVariant> variants = {{"ugolki", ""}};
  for (const Layout& layout : std::span(kLayouts).subspan(1))
    variants.push_back({std::string("ugolki").append(layout.name), layout.name});
  return variants;
}

bool mover_has_men_at_home(const Game& game) {
  return men_at_home(game.rules(), game.position(), game.position().turn) != 0;
}

}  // namespace

const GameHosting& game_hosting() {
  static const GameHosting part = {
      .options = rule_options(),
      .doubt_about = doubt_about,
      .xboard = XBoardHosting{.variants = xboard_variants(),
                              .white_first = "first white",
                              .has_men_at_home = mover_has_men_at_home},
  };
  return part;
}

}  // namespace cornerstone::ugolki
