#include "engine/game_hosting.h"

#include "games/ugolki/module.h"

namespace cornerstone::ugolki {

const GameHosting& game_hosting() {
  static const GameHosting part;
  return part;
}

}  // namespace cornerstone::ugolki
