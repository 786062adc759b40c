#include "match/game_match.h"

#include "games/reversi/module.h"

namespace cornerstone::reversi {

const match::GameMatch& game_match() {
  static const match::GameMatch part;
  return part;
}

}  // namespace cornerstone::reversi
