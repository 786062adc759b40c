// Reversi in the terminal.
#include "play/game_play.h"

#include "coach/phrases.h"
#include "games/reversi/module.h"

namespace cornerstone::reversi {

const play::GamePlay& game_play() {
  namespace phrases = coach::phrases;
  static const play::GamePlay part = {
      .greeting = phrases::kNewReversi,
      .help = [](const Game&, coach::Language language) { return say(language, phrases::kReversiHelp); },
      .name_in_sentence = phrases::kOfReversi,
      .loss_unit = phrases::kInDiscs,
      .palette = {.plain = {29, 35}, .last_move = {143, 143}, .chosen = {74, 74}, .dot = 157},
  };
  return part;
}

}  // namespace cornerstone::reversi
