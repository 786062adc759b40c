// Ugolki in the terminal.
#include "play/game_play.h"

#include <algorithm>

#include "coach/phrases.h"
#include "games/ugolki/rules.h"
#include "play/vocabulary.h"

namespace cornerstone::ugolki {
namespace {

RulesPtr rules_in_force(const Game& game) {
  return game.rules().with(split_words(layout_of(game.rules(), game.start()).name));
}

std::string panel_rules_line(const Game& game, coach::Language language) {
  const Settings& settings = settings_of(game.rules());
  const int men = count(game.position().mover);
  if (settings.rule40 && settings.deadline != kUsualDeadline)
    return say(language, coach::phrases::kUgolkiDeadline, {men, settings.deadline});
  return say(language, coach::phrases::kUgolkiRules,
             {men, play::local_words(settings.rule40 ? "on" : "off", language)});
}

Move longest_way_forward(const Game& game) {
  const auto gain = [&](Move move) { return squares_gained(game.position().turn, move); };
  return std::ranges::max(game.legal_moves(), {}, gain);
}

}  // namespace

const play::GamePlay& game_play() {
  namespace phrases = coach::phrases;
  static const play::GamePlay part = {
      .greeting = phrases::kNewUgolki,
      .help = phrases::kUgolkiHelp,
      .name_in_sentence = phrases::kOfUgolki,
      .example_move = longest_way_forward,
      .rules_in_force = rules_in_force,
      .rules_line = panel_rules_line,
      .winning_score = [](const Position& position) { return count(position.mover); },
  };
  return part;
}

}  // namespace cornerstone::ugolki
