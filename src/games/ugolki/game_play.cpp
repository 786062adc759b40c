// Ugolki in the terminal.
#include "play/game_play.h"

#include <algorithm>

#include "coach/phrases.h"
#include "games/ugolki/board.h"
#include "games/ugolki/module.h"
#include "play/vocabulary.h"

namespace cornerstone::ugolki {
namespace {

std::string men_choice(const Game& game) { return std::to_string(army_size(game.start())); }

std::string rule40_choice(const Game& game) { return game.rules().deadline(game.start()) ? "on" : "off"; }

std::string panel_rules_line(const Game& game, coach::Language language) {
  return say(language, coach::phrases::kUgolkiRules,
             {army_size(game.position()), play::local_words(rule40_choice(game), language)});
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
      .faults = {{MoveFault::no_man, phrases::kNoMan},
                 {MoveFault::not_your_man, phrases::kNotYourMan},
                 {MoveFault::goes_nowhere, phrases::kGoesNowhere},
                 {MoveFault::diagonal, phrases::kDiagonal},
                 {MoveFault::no_chain, phrases::kNoChain},
                 {MoveFault::bad_hop, phrases::kBadHop},
                 {MoveFault::barred_by_rule40, phrases::kBarredByRule40},
                 {MoveFault::mirrors, phrases::kMirrors}},
      .example_move = longest_way_forward,
      .first_mover_setting = "first",
      .settings = {{.name = "men", .values = "9|12", .help = phrases::kMenHelp, .value_in = men_choice},
                   {.name = "rule40",
                    .values = "on|off",
                    .help = phrases::kRule40Help,
                    .rules_prefix = "40",
                    .value_in = rule40_choice}},
      .rules_line = panel_rules_line,
      .winning_score = [](const Position& position) { return army_size(position); },
  };
  return part;
}

}  // namespace cornerstone::ugolki
