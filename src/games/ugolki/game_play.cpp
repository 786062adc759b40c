#include "play/game_play.h"

#include "games/ugolki/module.h"

namespace cornerstone::ugolki {

const play::GamePlay& game_play() {
  static const play::GamePlay part;
  return part;
}

}  // namespace cornerstone::ugolki
