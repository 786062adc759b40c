#include "coach/game_coach.h"

#include "games/reversi/module.h"

namespace cornerstone::reversi {

const coach::GameCoach& game_coach() {
  static const coach::GameCoach part;
  return part;
}

}  // namespace cornerstone::reversi
