#include "engine/game_hosting.h"

#include "games/reversi/module.h"

namespace cornerstone::reversi {

const GameHosting& game_hosting() {
  static const GameHosting part;
  return part;
}

}  // namespace cornerstone::reversi
