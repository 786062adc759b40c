#include "coach/game_coach.h"

#include "games/ugolki/module.h"

namespace cornerstone::ugolki {

const coach::GameCoach& game_coach() {
  static const coach::GameCoach part;
  return part;
}

}  // namespace cornerstone::ugolki
