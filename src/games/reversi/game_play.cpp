#include "play/game_play.h"

#include "games/reversi/module.h"

namespace cornerstone::reversi {

const play::GamePlay& game_play() {
  static const play::GamePlay part;
  return part;
}

}  // namespace cornerstone::reversi
