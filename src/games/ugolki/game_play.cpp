// Ugolki in the terminal.
#include "play/game_play.h"

#include <algorithm>

#include "coach/phrases.h"
#include "games/ugolki/rules.h"
#include "play/vocabulary.h"

namespace cornerstone::ugolki {
namespace {

std::string men_choice(const Game& game) { return std::string(layout_of(game.rules(), game.start()).name); }

std::optional<std::string> read_layout(std::string_view typed) {
  const Layout* const layout = find_layout(typed);
  return layout != nullptr ? std::optional(std::string(layout->name)) : std::nullopt;
}

std::string deadline_choice(const Game& game) { return std::to_string(settings_of(game.rules()).deadline); }

std::optional<std::string> read_move_count(std::string_view typed) {
  return play::read_number(typed, 1, kMaxMoveLimit);
}

std::string limit_choice(const Game& game) {
  const std::optional<int> limit = settings_of(game.rules()).move_limit;
  return limit ? std::to_string(*limit) : "off";
}

std::optional<std::string> read_move_limit(std::string_view typed) {
  return typed == "off" ? "off" : read_move_count(typed);
}

std::string mirror_choice(const Game& game) { return settings_of(game.rules()).mirroring ? "on" : "off"; }

std::string rule40_choice(const Game& game) { return game.rules().deadline(game.start()) ? "on" : "off"; }

std::string panel_rules_line(const Game& game, coach::Language language) {
  const Settings& settings = settings_of(game.rules());
  const int men = count(game.position().mover);
  if (settings.rule40 && settings.deadline != kUsualDeadline)
    return say(language, coach::phrases::kUgolkiDeadline, {men, settings.deadline});
  return say(language, coach::phrases::kUgolkiRules, {men, play::local_words(rule40_choice(game), language)});
}

Move longest_way_forward(const Game& game) {
  const auto gain = [&](Move move) { return squares_gained(game.position().turn, move); };
  return std::ranges::max(game.legal_moves(), {}, gain);
}

}  // namespace

const play::GamePlay& game_play() {
  namespace phrases = coach::phrases;
  static const std::string layouts = layout_names("|");
  static const play::GamePlay part = {
      .greeting = phrases::kNewUgolki,
      .help = phrases::kUgolkiHelp,
      .name_in_sentence = phrases::kOfUgolki,
      .example_move = longest_way_forward,
      .first_mover_setting = "first",
      .settings = {{.name = "men",
                    .values = layouts,
                    .help = phrases::kMenHelp,
                    .value_in = men_choice,
                    .read = read_layout},
                   {.name = "rule40",
                    .values = "on|off",
                    .help = phrases::kRule40Help,
                    .rules_prefix = "40",
                    .value_in = rule40_choice},
                   {.name = "deadline",
                    .values = "N",
                    .help = phrases::kDeadlineHelp,
                    .rules_prefix = "deadline ",
                    .value_in = deadline_choice,
                    .read = read_move_count,
                    .save_version = 2},
                   {.name = "limit",
                    .values = "off|N",
                    .help = phrases::kLimitHelp,
                    .rules_prefix = "limit ",
                    .value_in = limit_choice,
                    .read = read_move_limit,
                    .save_version = 2},
                   {.name = "mirror",
                    .values = "on|off",
                    .help = phrases::kMirrorHelp,
                    .rules_prefix = "mirror ",
                    .value_in = mirror_choice,
                    .save_version = 2}},
      .rules_line = panel_rules_line,
      .winning_score = [](const Position& position) { return count(position.mover); },
  };
  return part;
}

}  // namespace cornerstone::ugolki
