#include "train/game_training.h"

#include <algorithm>
#include <string>

#include "base/error.h"

namespace cornerstone::train {

const GameTraining& training_of(GameKind game) {
  if (game->training != nullptr) return game->training();
  throw Error(ErrorCode::bad_argument, std::string(name_of(game)) + " has no net to train");
}

GameKind game_of(NetKind net) {
  return *std::ranges::find_if(all_games(),
                               [&](GameKind game) { return std::ranges::count(game->nets, net) > 0; });
}

}  // namespace cornerstone::train
