#include "match/game_match.h"

#include "games/ugolki/module.h"

namespace cornerstone::ugolki {

const match::GameMatch& game_match() {
  static const match::GameMatch part;
  return part;
}

}  // namespace cornerstone::ugolki
